package org.lobesmith.app.io.image;

import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.Limits;

/** A picture in a decoder's own memory, read row by row so that a huge one never has to fit the heap. */
interface Decoded extends AutoCloseable {
    int width();

    int height();

    /** Whether the values are linear floats, not sRGB integers. */
    boolean isFloat();

    /** Fills in one row's RGBA as stored, with integers scaled to run from 0 to 1. */
    void storedRow(int y, float[] rgba);

    /** Fills in one row's linear RGBA. */
    default void linearRow(int y, float[] rgba) {
        storedRow(y, rgba);
    }

    /** Like {@link #linearRow}, with colour that alpha has not multiplied yet. */
    default void straightRow(int y, float[] rgba) {
        linearRow(y, rgba);
    }

    /** All rows as RGBA bytes, with no change of transfer function. */
    default byte[] storedBytes() {
        float[] row = new float[4 * width()];
        byte[] bytes = new byte[row.length * height()];
        for (int y = 0; y < height(); y++) {
            storedRow(y, row);
            for (int at = 0; at < row.length; at++) {
                bytes[y * row.length + at] = Images.toByte(row[at]);
            }
        }
        return bytes;
    }

    @Override
    void close();

    static void checkSize(String source, long width, long height) {
        if (width < 1 || height < 1) {
            throw new FileException(source, "the image is damaged: it has no size");
        } else if (Math.max(width, height) > Limits.IMAGE_SIDE || width * height > Limits.IMAGE_PIXELS) {
            throw new FileException(
                    source,
                    "the image is " + width + " x " + height + "; the limit is " + Limits.IMAGE_SIDE + " x "
                            + Limits.IMAGE_PIXELS / Limits.IMAGE_SIDE + " pixels");
        }
    }
}
