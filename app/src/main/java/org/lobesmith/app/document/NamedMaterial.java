package org.lobesmith.app.document;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.material.Surface;

/**
 * A material as the artist knows it.
 *
 * @param slot null while it waits in the library
 * @param locked a shipped slot, which nothing moves or overwrites
 * @param lobe the name of one of the project's lobes
 */
@RecordBuilder
public record NamedMaterial(String name, @Nullable Integer slot, boolean locked, String lobe, Surface surface)
        implements NamedMaterialBuilder.With {}
