package org.lobesmith.app.document;

import java.nio.file.Path;
import org.lobesmith.renderer.builtin.BuiltInMesh;

/** Where an object's shape comes from. */
public sealed interface MeshSource {

    /** One of the product's own meshes. */
    record BuiltIn(BuiltInMesh mesh) implements MeshSource {}

    /** A model or a {@code .hair} file. */
    record File(Path file) implements MeshSource {}
}
