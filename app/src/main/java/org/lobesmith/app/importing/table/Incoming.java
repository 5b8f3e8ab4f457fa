package org.lobesmith.app.importing.table;

import java.util.List;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.renderer.material.RoughnessTable;

/**
 * What a file offers a project. Names and slots are unique within it.
 *
 * @param lobes those that the file defines; its materials may also name the project's own
 * @param notes what the artist should know about how the file was read
 */
record Incoming(List<NamedMaterial> materials, List<Lobe> lobes, RoughnessTable roughness, List<String> notes) {}
