package org.lobesmith.app.export.atlas;

import org.lobesmith.renderer.material.Painting;

/** Turns a painting into the W that an atlas holds, and back, so that a second export repeats the first exactly. */
public final class LobeTile {
    /** Rounding leaves the mean of W this near to 1. */
    private static final float ROUNDING = 1e-6f;

    /** A weight below this is far too dark to see, and would be rounded when it is scaled. */
    private static final float DARKEST_WEIGHT = 0x1p-60f;

    private LobeTile() {}

    /** Returns W. A painting that already is W, times a power of two, is scaled back without rounding. */
    public static Painting weights(Painting painting) {
        float factor = painting.normalisation();
        float powerOfTwo = Math.scalb(1f, Math.getExponent(factor * 1.5f));
        return scaled(painting, Math.abs(factor / powerOfTwo - 1) < ROUNDING ? powerOfTwo : factor, DARKEST_WEIGHT);
    }

    /** A painting with these weights, whose peak lies between a half and 1 before it is halved that many times more. */
    public static Painting painting(Painting weights, int halvings) {
        float peak = weights.peak();
        return peak == 0 ? weights : scaled(weights, Math.scalb(1f, -1 - Math.getExponent(peak) - halvings), 0);
    }

    private static Painting scaled(Painting painting, float factor, float darkest) {
        float[] rgb = new float[3 * Painting.TEXELS];
        painting.rgb().get(rgb);
        for (int at = 0; at < rgb.length; at++) {
            float value = rgb[at] * factor;
            rgb[at] = value < darkest ? 0 : value;
        }
        return Painting.of(rgb);
    }
}
