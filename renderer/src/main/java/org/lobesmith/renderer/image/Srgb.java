package org.lobesmith.renderer.image;

/** The sRGB transfer function of IEC 61966-2-1. */
public final class Srgb {
    private Srgb() {}

    public static float toLinear(float encoded) {
        return encoded <= 0.04045f ? encoded / 12.92f : (float) StrictMath.pow((encoded + 0.055) / 1.055, 2.4);
    }

    public static float fromLinear(float linear) {
        return linear <= 0.0031308f ? linear * 12.92f : (float) (1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055);
    }
}
