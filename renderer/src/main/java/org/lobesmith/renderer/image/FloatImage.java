package org.lobesmith.renderer.image;

/** Linear RGBA floats with straight alpha, top row first. The array is shared and compared by identity: never change it. */
@SuppressWarnings("ArrayRecordComponent")
public record FloatImage(int width, int height, float[] rgba) {
    public FloatImage {
        checkSize(width, height, rgba.length);
    }

    static void checkSize(int width, int height, int values) {
        if (width < 1 || height < 1 || values != 4L * width * height) {
            throw new IllegalArgumentException(
                    values + " values do not fill " + width + " x " + height + " RGBA pixels");
        }
    }

    public Rgb rgb(int x, int y) {
        int at = 4 * (y * width + x);
        return new Rgb(rgba[at], rgba[at + 1], rgba[at + 2]);
    }

    public float alpha(int x, int y) {
        return rgba[4 * (y * width + x) + 3];
    }
}
