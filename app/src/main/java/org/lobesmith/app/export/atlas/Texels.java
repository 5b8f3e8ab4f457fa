package org.lobesmith.app.export.atlas;

import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;

/**
 * A table's values as a shader reads them.
 *
 * @param range the least power of two, from 1 up, that no value passes
 */
public record Texels(Table table, FloatImage image, float range) {
    private static final int TOP_CODE = 0xffff;

    static Texels of(Table table, FloatImage image) {
        float range = 1;
        for (float value : image.rgba()) {
            while (value > range) {
                range *= 2;
            }
        }
        return new Texels(table, image, range);
    }

    /** The picture in the table's PNG file. */
    ByteImage pngForm() {
        return table == Table.MATERIALS ? bytes() : squareRootPlanes();
    }

    /** How far a value can move on its way through the PNG form. */
    float tolerance() {
        return table == Table.MATERIALS ? 0.1f / 255 : 2 * range / TOP_CODE;
    }

    private ByteImage bytes() {
        float[] values = image.rgba();
        byte[] rgba = new byte[values.length];
        for (int at = 0; at < values.length; at++) {
            rgba[at] = (byte) Math.round(values[at] * 255);
        }
        return new ByteImage(image.width(), image.height(), rgba);
    }

    /**
     * Eight bits would band a sharp lobe's haze and move roughness, and loaders cut 16-bit PNGs down. So the 16-bit
     * square roots are split: high bytes in the left half, which is a picture in itself, and low bytes in the right.
     */
    private ByteImage squareRootPlanes() {
        float[] values = image.rgba();
        int stride = 4 * image.width();
        byte[] rgba = new byte[2 * values.length];
        for (int y = 0; y < image.height(); y++) {
            for (int at = 0; at < stride; at++) {
                int code = (int) (Math.sqrt(values[y * stride + at] / range) * TOP_CODE + 0.5);
                rgba[2 * y * stride + at] = (byte) (code >> 8);
                rgba[(2 * y + 1) * stride + at] = (byte) code;
            }
        }
        return new ByteImage(2 * image.width(), image.height(), rgba);
    }
}
