package org.lobesmith.renderer.image;

/** RGBA bytes with straight alpha, top row first. The array is shared, not copied: never change it. */
public final class ByteImage {
    private final int width;
    private final int height;
    private final byte[] rgba;

    public ByteImage(int width, int height, byte[] rgba) {
        if (width < 1 || height < 1 || rgba.length != 4L * width * height) {
            throw new IllegalArgumentException(rgba.length + " bytes do not fill " + width + " x " + height);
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

    public byte[] rgba() {
        return rgba;
    }

    /** Returns 0 to 255 for a channel from 0 (red) to 3 (alpha). */
    public int channel(int x, int y, int channel) {
        return Byte.toUnsignedInt(rgba[4 * (y * width + x) + channel]);
    }
}
