package org.lobesmith.ui.control;

import javafx.scene.paint.Color;

/** A colour in linear light, which may exceed 1. */
public record LinearColor(float r, float g, float b) {
    public static final LinearColor WHITE = new LinearColor(1, 1, 1);

    /** Decodes a screen colour. */
    public static LinearColor of(Color srgb) {
        return new LinearColor(decode(srgb.getRed()), decode(srgb.getGreen()), decode(srgb.getBlue()));
    }

    /** How many times brighter than the screen's brightest it is; at least 1. */
    public float overbright() {
        return Math.max(1, Math.max(r, Math.max(g, b)));
    }

    public LinearColor times(float factor) {
        return new LinearColor(r * factor, g * factor, b * factor);
    }

    /** The screen colour, dimmed to fit without changing its hue. */
    public Color toSrgb() {
        float scale = overbright();
        return Color.color(encode(r / scale), encode(g / scale), encode(b / scale));
    }

    private static float decode(double encoded) {
        return (float) (encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4));
    }

    private static double encode(double linear) {
        return linear <= 0.0031308 ? Math.max(0, linear) * 12.92 : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }
}
