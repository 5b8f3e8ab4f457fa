package org.lobesmith.app.paint;

import static org.joml.Math.clamp;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Painting;

/**
 * The settings that the tools share.
 *
 * @param size the diameter, in texels
 * @param hardness the share of the radius that is solid
 * @param flow how fast passes build up; at 1 a single dab covers
 * @param intensity multiplies the colour; at 1 white is as bright as the peak of the lobe's base
 * @param smoothing from 0 to 1, how far the brush trails the pointer to even out a shaky hand
 * @param tolerance from 0 to 1, how unlike the clicked colour a fill may spread
 */
@RecordBuilder
public record Brush(
        float size,
        float hardness,
        float flow,
        Rgb colour,
        float intensity,
        float smoothing,
        float tolerance,
        Symmetry symmetry)
        implements BrushBuilder.With {
    public static final float MIN_SIZE = 1;
    public static final float MAX_SIZE = Painting.SIZE;
    public static final float MAX_INTENSITY = 64;

    public static final Brush DEFAULT = new Brush(16, 0.6f, 1, Rgb.WHITE, 1, 0.15f, 0.15f, Symmetry.NONE);

    public Brush {
        size = clamp(MIN_SIZE, MAX_SIZE, size);
    }

    /** The linear colour that it paints. */
    public Rgb radiance() {
        return colour.times(intensity);
    }

    /** Splits a linear colour of any brightness into a colour and an intensity. */
    public Brush withRadiance(Rgb radiance) {
        float excess = Math.max(1, radiance.max());
        return withColour(radiance.times(1 / excess)).withIntensity(Math.min(MAX_INTENSITY, excess));
    }

    /** On the disc, whose own radius is 1. */
    public float radius() {
        return size / Painting.SIZE;
    }
}
