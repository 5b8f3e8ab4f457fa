package org.lobesmith.renderer.material;

/**
 * The GGX highlight nearest to a painting: the one under which the painting's slopes are most likely. One fit serves
 * every roughness.
 *
 * @param width that GGX's alpha over the material's own; 1 for a black painting
 * @param overlap the share of their energy that the two have in common, from 0 to 1
 */
public record GgxFit(float width, float overlap) {
    private static final int SIZE = Painting.SIZE;
    private static final int RINGS = 4096;
    private static final double MAX_WIDTH = 256;

    public static GgxFit of(Painting painting) {
        if (painting.normalisation() == 0) {
            return new GgxFit(1, 0);
        }
        double[] energyByRing = new double[RINGS];
        for (int texel = 0; texel < Painting.TEXELS; texel++) {
            if (Disc.contains(texel)) {
                float x = Disc.x(texel % SIZE);
                float y = Disc.y(texel / SIZE);
                energyByRing[Math.min(RINGS - 1, (int) ((x * x + y * y) * RINGS))] += painting.strongest(texel);
            }
        }
        double narrow = 1 / MAX_WIDTH;
        double wide = MAX_WIDTH;
        for (int step = 0; step < 20; step++) {
            double middle = Math.sqrt(narrow * wide);
            if (likelihoodSlope(energyByRing, middle) > 0) {
                narrow = middle;
            } else {
                wide = middle;
            }
        }
        return new GgxFit((float) wide, overlap(painting, wide));
    }

    /** The perceptual roughness at which plain GGX looks most like the painting does at the given one. */
    public float roughness(float paintedRoughness) {
        return Math.max(RoughnessTable.MIN_ROUGHNESS, Math.min(1, paintedRoughness * (float) Math.sqrt(width)));
    }

    /** Has the sign of the log-likelihood's derivative by width. The rings have equal areas. */
    private static double likelihoodSlope(double[] energyByRing, double width) {
        double sum = 0;
        for (int ring = 0; ring < RINGS; ring++) {
            double radiusSquared = (ring + 0.5) / RINGS;
            double shareWithin = 4 * radiusSquared / (4 * radiusSquared + width * width * (1 - radiusSquared));
            sum += energyByRing[ring] * (shareWithin - 0.5);
        }
        return sum;
    }

    private static float overlap(Painting painting, double width) {
        double common = 0;
        int count = 0;
        for (int texel = 0; texel < Painting.TEXELS; texel++) {
            if (Disc.contains(texel)) {
                double ggx = MicrofacetShapes.ggx(Disc.x(texel % SIZE), Disc.y(texel / SIZE), width, width);
                common += Math.min(ggx, painting.strongest(texel) * painting.normalisation());
                count++;
            }
        }
        return (float) (common / count);
    }
}
