package org.lobesmith.renderer.image;

/** Linear RGBA floats with straight alpha, top row first. The array is shared, not copied: never change it. */
public final class FloatImage {
    private final int width;
    private final int height;
    private final float[] rgba;

    public FloatImage(int width, int height, float[] rgba) {
        if (width < 1 || height < 1 || rgba.length != 4L * width * height) {
            throw new IllegalArgumentException(rgba.length + " floats do not fill " + width + " x " + height);
        }
        this.width = width;
        this.height = height;
        this.rgba = rgba;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public float[] rgba() {
        return rgba;
    }

    public Rgb rgb(int x, int y) {
        int at = 4 * (y * width + x);
        return new Rgb(rgba[at], rgba[at + 1], rgba[at + 2]);
    }

    public float alpha(int x, int y) {
        return rgba[4 * (y * width + x) + 3];
    }
}
