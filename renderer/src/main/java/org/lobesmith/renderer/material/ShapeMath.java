package org.lobesmith.renderer.material;

import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.sampling.Hashing;

/** Terms that the presets share. They use StrictMath, so that a preset exports the same bytes on every machine. */
final class ShapeMath {
    private static final double TEXEL = 2.0 / Painting.SIZE;

    private ShapeMath() {}

    static Rgb grey(double level) {
        return Rgb.grey((float) level);
    }

    static double square(double value) {
        return value * value;
    }

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** A Gaussian of height 1, cut off where it stops mattering so that no painting holds denormal floats. */
    static double bell(double deviations) {
        return Math.abs(deviations) < 5 ? StrictMath.exp(-deviations * deviations) : 0;
    }

    /** The cover of a shape from the signed distance to its outline. Even a softness of 0 is anti-aliased. */
    static double inside(double distance, double softness) {
        double t = Math.max(0, Math.min(1, 0.5 - distance / (1.5 * TEXEL + 0.4 * softness)));
        return t * t * (3 - 2 * t);
    }

    /** A smooth rainbow whose strongest channel is 1, so that hue does not change a lobe's shape. */
    static Rgb rainbow(double hueDegrees, double saturation) {
        double cos = StrictMath.cos(Math.toRadians(hueDegrees));
        double sin = StrictMath.sin(Math.toRadians(hueDegrees)) * Math.sqrt(0.75);
        Rgb colour = new Rgb(
                primary(cos, saturation), primary(sin - cos / 2, saturation), primary(-sin - cos / 2, saturation));
        return colour.times(1 / colour.max());
    }

    /** Squaring stands in for a display's gamma, which makes saturation feel even. */
    private static float primary(double cosine, double saturation) {
        return (float) square(1 - saturation * (1 - cosine) / 2);
    }

    /** A number from 0 to 1 that depends only on its arguments. */
    static double random(int first, int second, int third) {
        long bits = first * 0x9E3779B97F4A7C15L + second * 0xC2B2AE3D27D4EB4FL + third * 0x165667B19E3779F9L;
        return (Hashing.mix(bits) >>> 11) * 0x1p-53;
    }
}
