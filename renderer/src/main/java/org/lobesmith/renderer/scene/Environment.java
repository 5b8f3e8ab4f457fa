package org.lobesmith.renderer.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;

/**
 * The light from all round, and what shows behind the objects.
 *
 * @param panorama lat-long radiance; a single texel is a uniform colour. It is compared by identity, so reuse it.
 * @param color multiplies the panorama
 */
@RecordBuilder
public record Environment(
        FloatImage panorama, Rgb color, float rotationDegrees, Background background, Rgb backgroundColor)
        implements EnvironmentBuilder.With {

    private static final FloatImage WHITE = new FloatImage(1, 1, new float[] {1, 1, 1, 1});

    /** What shows where no object is. */
    public enum Background {
        SHARP,
        BLURRED,
        COLOR
    }

    public static Environment of(FloatImage panorama) {
        return new Environment(panorama, Rgb.WHITE, 0, Background.SHARP, Rgb.BLACK);
    }

    public static Environment uniform(Rgb radiance) {
        return of(WHITE).withColor(radiance);
    }
}
