package org.lobesmith.renderer.material;

import java.util.stream.IntStream;

/** The vector area of the microfacets that each texel of a flat white painting stands for: the integral of h * D. */
final class FacetAreas {
    private static final int SIZE = Painting.SIZE;

    /** Slopes grow without bound at the rim, so texels past this radius are integrated over angle instead. */
    private static final double RIM_RADIUS = 0.95;

    private static final int RIM_RINGS = 40;
    private static final int RIM_SPOKES = 2048;

    private FacetAreas() {}

    /** Returns XYZ triples. StrictMath keeps exports the same on every machine. */
    static float[] perTexel() {
        float[] areas = new float[3 * Painting.TEXELS];
        double texelArea = 4.0 / Painting.TEXELS;
        for (int texel = 0; texel < Painting.TEXELS; texel++) {
            if (!onRim(texel)) {
                double x = Disc.x(texel % SIZE);
                double y = Disc.y(texel / SIZE);
                double z = Math.sqrt(1 - x * x - y * y);
                add(areas, texel, x, y, z, texelArea / z);
            }
        }
        double firstAngle = StrictMath.asin(RIM_RADIUS - 2.0 / SIZE);
        double ringStep = (Math.PI / 2 - firstAngle) / RIM_RINGS;
        double spokeStep = 2 * Math.PI / RIM_SPOKES;
        double[] radii = IntStream.range(0, RIM_RINGS)
                .mapToDouble(ring -> StrictMath.sin(firstAngle + (ring + 0.5) * ringStep))
                .toArray();
        for (int spoke = 0; spoke < RIM_SPOKES; spoke++) {
            double cos = StrictMath.cos((spoke + 0.5) * spokeStep);
            double sin = StrictMath.sin((spoke + 0.5) * spokeStep);
            for (double radius : radii) {
                int texel = SIZE * (int) Disc.row((float) (radius * sin)) + (int) Disc.column((float) (radius * cos));
                if (onRim(texel)) {
                    double solidAngle = radius * ringStep * spokeStep;
                    add(areas, texel, radius * cos, radius * sin, Math.sqrt(1 - radius * radius), solidAngle);
                }
            }
        }
        return areas;
    }

    private static boolean onRim(int texel) {
        float x = Disc.x(texel % SIZE);
        float y = Disc.y(texel / SIZE);
        return x * x + y * y > RIM_RADIUS * RIM_RADIUS;
    }

    /** The facet at q leans towards -q. */
    private static void add(float[] areas, int texel, double x, double y, double z, double solidAngle) {
        areas[3 * texel] += (float) (-x * solidAngle / Math.PI);
        areas[3 * texel + 1] += (float) (-y * solidAngle / Math.PI);
        areas[3 * texel + 2] += (float) (z * solidAngle / Math.PI);
    }
}
