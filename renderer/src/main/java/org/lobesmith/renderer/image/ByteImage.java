package org.lobesmith.renderer.image;

/** RGBA bytes with straight alpha, top row first. The array is shared and compared by identity: never change it. */
@SuppressWarnings("ArrayRecordComponent")
public record ByteImage(int width, int height, byte[] rgba) {
    public ByteImage {
        FloatImage.checkSize(width, height, rgba.length);
    }

    /** Returns 0 to 255 for a channel from 0 (red) to 3 (alpha). */
    public int channel(int x, int y, int channel) {
        return Byte.toUnsignedInt(rgba[4 * (y * width + x) + channel]);
    }
}
