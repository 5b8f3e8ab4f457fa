package org.lobesmith.renderer.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.lobesmith.renderer.image.Rgb;

/** A bulb, whose inverse-square light fades to nothing at {@code range}. */
@RecordBuilder
public record PointLight(Vec3 position, float range, Rgb color, float intensity, boolean shadows, float softnessDegrees)
        implements LocalLight, PointLightBuilder.With {

    public static PointLight of(Vec3 position, float range, Rgb color, float intensity) {
        return new PointLight(position, range, color, intensity, false, DEFAULT_SOFTNESS_DEGREES);
    }
}
