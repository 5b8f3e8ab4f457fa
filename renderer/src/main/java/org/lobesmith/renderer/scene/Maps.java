package org.lobesmith.renderer.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.image.ByteImage;

/**
 * A part's textures. Images are compared by identity and uploaded once, so reuse them.
 *
 * @param albedo sRGB, multiplying the slot's albedo; its alpha is tested, and multiplies a transparent slot's opacity
 * @param normal tangent space, with green towards the top of the image, as in glTF
 * @param roughness read from green; it shifts the slot's roughness by its difference from the map's mean
 * @param occlusion read from red
 * @param alphaCutoff texels with less alpha are holes; 0 turns the test off
 */
@RecordBuilder
public record Maps(
        @Nullable ByteImage albedo,
        @Nullable ByteImage normal,
        @Nullable ByteImage roughness,
        @Nullable ByteImage occlusion,
        @Nullable SlotMap slots,
        float alphaCutoff,
        Wrap wrapU,
        Wrap wrapV)
        implements MapsBuilder.With {

    public static final Maps NONE = new Maps(null, null, null, null, null, 0, Wrap.REPEAT, Wrap.REPEAT);
}
