package org.lobesmith.renderer.material;

import static org.lobesmith.renderer.material.ShapeMath.bell;
import static org.lobesmith.renderer.material.ShapeMath.grey;
import static org.lobesmith.renderer.material.ShapeMath.length;
import static org.lobesmith.renderer.material.ShapeMath.rainbow;
import static org.lobesmith.renderer.material.ShapeMath.random;
import static org.lobesmith.renderer.material.ShapeMath.square;

import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Painting.Shape;

/**
 * The presets that describe real surfaces. A point q stands for the slope {@code 2 * alpha * q / z}, where
 * {@code z^2 = 1 - |q|^2}, so a distribution of slopes is painted as its density over {@code z^4}. Widths are
 * multiples of alpha.
 */
final class MicrofacetShapes {
    private MicrofacetShapes() {}

    /** Walter et al. 2007, stretched along x. */
    static Shape ggx(float anisotropy) {
        double stretch = stretch(anisotropy);
        return (x, y) -> grey(ggx(x, y, stretch, 1 / stretch));
    }

    /** Beckmann and Spizzichino 1963: Gaussian slopes, so no tail. */
    static Shape beckmann(float anisotropy) {
        double stretch = stretch(anisotropy);
        return (x, y) -> {
            double z2 = zSquared(x, y);
            return grey(bell(2 * length(x / stretch, y * stretch) / Math.sqrt(z2)) / square(z2));
        };
    }

    /** Blinn 1977. Its shape varies with its width, so this is exact where {@code alpha^2 = 2 / (exponent + 2)}. */
    static Shape blinnPhong(float exponent) {
        double stretchSquared = 8.0 / (exponent + 2);
        return (x, y) -> {
            double z2 = zSquared(x, y);
            double cosSquared = z2 / (z2 + stretchSquared * (1 - z2));
            double density = StrictMath.pow(cosSquared, exponent / 2.0 + 2) / square(z2);
            return grey(density > 1e-12 ? density : 0);
        };
    }

    /** A pin-sharp varnish over the material's own highlight. */
    static Shape clearCoat(float width, float share) {
        return (x, y) -> grey(share * ggx(x, y, width, width) + (1 - share) * ggx(x, y, 1.1, 1.1));
    }

    /** A core without a tail in a wide veil, as of dust or frost, which may be warm or cool. */
    static Shape haze(float width, float share, float warmth) {
        Rgb veil = rainbow(warmth > 0 ? 30 : 215, Math.abs(warmth) * 0.7);
        double coreWidth = 0.3;
        return (x, y) -> grey((1 - share) * bell(length(x, y) / coreWidth) / square(coreWidth))
                .plus(veil.times((float) (share * ggx(x, y, width, width))));
    }

    /** A streak along x, broken up along its length by the grooves that run across it. */
    static Shape brushed(float anisotropy, float grooves) {
        double thickness = 0.7 - 0.64 * anisotropy;
        return (x, y) -> {
            double grain = 0.6 * noise(x * 23, 1) + 0.4 * noise(x * 61, 2);
            double streak = 1 / square(1 + square(2 * y / thickness) / (1 - 0.7 * x * x));
            return grey(streak * (1 - 0.55 * x * x) * (1 - grooves * grain));
        };
    }

    /** Threads that rise and dip shine in two arcs either side of the mirror direction; the weft crosses them. */
    static Shape satin(float split, float width, float weft) {
        return (x, y) -> {
            double offset = split * (1 - 0.6 * x * x);
            double warp = (bell((y - offset) / width) + 0.6 * bell((y + offset) / width)) * bell(x / 0.75);
            return grey(warp + weft * bell(x / width) * bell(y / 0.7) + 0.04 * ggx(x, y, 1.5, 1.5));
        };
    }

    /** Upright fibres, which shine only at grazing angles, after Estevez and Kulla 2017. */
    static Shape velvet(float tightness, float fill) {
        return (x, y) -> grey(fill + StrictMath.pow(0.2 + 0.8 * length(x, y), tightness));
    }

    /** A thin film: hue turns with the angle from the mirror direction. */
    static Shape iridescent(float cycles, float hueDegrees, float saturation) {
        return (x, y) -> {
            double radius = length(x, y);
            return rainbow(hueDegrees + 360 * cycles * radius, saturation * (1 - bell(radius / 0.2)))
                    .times((float) ggx(x, y, 1.25, 1.25));
        };
    }

    /** The W of GGX, which averages 1 over the disc. */
    static double ggx(double x, double y, double widthX, double widthY) {
        return 4 / (widthX * widthY * square(zSquared(x, y) + square(2 * x / widthX) + square(2 * y / widthY)));
    }

    /** Burley 2012: keeps the product of the two widths. */
    private static double stretch(float anisotropy) {
        return 1 / Math.sqrt(1 - 0.9 * anisotropy);
    }

    private static double zSquared(double x, double y) {
        return Math.max(1e-6, 1 - x * x - y * y);
    }

    private static double noise(double position, int seed) {
        int cell = (int) Math.floor(position);
        double t = position - cell;
        return org.joml.Math.lerp(random(cell, seed, 0), random(cell + 1, seed, 0), t * t * (3 - 2 * t));
    }
}
