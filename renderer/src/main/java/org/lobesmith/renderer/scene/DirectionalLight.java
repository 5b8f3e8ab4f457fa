package org.lobesmith.renderer.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.lobesmith.renderer.image.Rgb;

/** A sun. {@code direction} is the way that the light travels, at any length. */
@RecordBuilder
public record DirectionalLight(Vec3 direction, Rgb color, float intensity, boolean shadows, float softnessDegrees)
        implements Light, DirectionalLightBuilder.With {

    public static DirectionalLight of(Vec3 direction, Rgb color, float intensity) {
        return new DirectionalLight(direction, color, intensity, true, DEFAULT_SOFTNESS_DEGREES);
    }
}
