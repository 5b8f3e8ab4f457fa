package org.lobesmith.renderer.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.lobesmith.renderer.image.Rgb;

/** A point light within a cone. The angles are from the axis, up to 90, as in glTF's KHR_lights_punctual. */
@RecordBuilder
public record SpotLight(
        Vec3 position,
        Vec3 direction,
        float range,
        float innerDegrees,
        float outerDegrees,
        Rgb color,
        float intensity,
        boolean shadows,
        float softnessDegrees)
        implements LocalLight, SpotLightBuilder.With {

    public static SpotLight of(Vec3 position, Vec3 direction, float range, Rgb color, float intensity) {
        return new SpotLight(position, direction, range, 20, 30, color, intensity, true, DEFAULT_SOFTNESS_DEGREES);
    }
}
