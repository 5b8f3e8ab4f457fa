package org.lobesmith.app.paint;

import static org.joml.Math.clamp;

import org.lobesmith.renderer.material.Painting;

/** Paints with a blurred copy of all that shows, base included. A larger brush blurs further. */
final class BlurInk implements Ink {
    private static final int SIZE = Painting.SIZE;
    private static final int ROW = 3 * SIZE;
    private static final float TEXELS_PER_SIZE = 1 / 8f;
    private static final int MAX_REACH = 12;

    private final float[] rgb = new float[3 * Painting.TEXELS];
    private final float perWhite;

    /** Two box filters each way make a tent, which is round enough. */
    BlurInk(Easel easel) {
        easel.lobe().painting().rgb().get(rgb);
        perWhite = 1 / easel.lobe().base().white();
        int reach = clamp(1, MAX_REACH, Math.round(easel.brush().size() * TEXELS_PER_SIZE));
        float[] scratch = new float[rgb.length];
        for (int pass = 0; pass < 2; pass++) {
            blurDownAndTranspose(rgb, scratch, reach);
            blurDownAndTranspose(scratch, rgb, reach);
        }
    }

    @Override
    public void lay(float[] rgba, int texel, float cover) {
        int at = 3 * texel;
        Ink.blend(rgba, texel, cover, rgb[at] * perWhite, rgb[at + 1] * perWhite, rgb[at + 2] * perWhite, 1);
    }

    /** The running sums are doubles, so that a very bright texel leaves no trail of rounding behind it. */
    private static void blurDownAndTranspose(float[] from, float[] to, int reach) {
        double[] sums = new double[ROW];
        for (int row = -reach - 1; row < reach; row++) {
            for (int at = 0, start = rowStart(row); at < ROW; at++) {
                sums[at] += from[start + at];
            }
        }
        double share = 1.0 / (2 * reach + 1);
        for (int row = 0; row < SIZE; row++) {
            int entering = rowStart(row + reach);
            int leaving = rowStart(row - reach - 1);
            for (int column = 0; column < SIZE; column++) {
                for (int channel = 0; channel < 3; channel++) {
                    int at = 3 * column + channel;
                    double sum = sums[at] + from[entering + at] - from[leaving + at];
                    sums[at] = sum;
                    to[column * ROW + 3 * row + channel] = sum > 0 ? (float) (sum * share) : 0;
                }
            }
        }
    }

    private static int rowStart(int row) {
        return clamp(0, SIZE - 1, row) * ROW;
    }
}
