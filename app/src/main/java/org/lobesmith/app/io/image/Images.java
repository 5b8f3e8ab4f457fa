package org.lobesmith.app.io.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.Limits;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Srgb;
import org.lwjgl.system.MemoryUtil;

/** Reads PNG, JPEG, TGA, BMP, HDR and EXR, by content. Gamma and colour-profile chunks are ignored. */
public final class Images {
    private Images() {}

    /** Reads a picture's numbers as stored, at 8 bits: for tables, normal maps and other data. */
    public static ByteImage readBytes(Path file) {
        try (Decoded picture = open(file)) {
            return new ByteImage(picture.width(), picture.height(), picture.storedBytes());
        }
    }

    /** Like {@link #readBytes}, for a file that is already in memory. */
    public static ByteImage decodeBytes(String source, byte[] file) {
        ByteBuffer copy = MemoryUtil.memAlloc(file.length).put(0, file);
        try (Decoded picture = decode(source, copy)) {
            return new ByteImage(picture.width(), picture.height(), picture.storedBytes());
        } finally {
            MemoryUtil.memFree(copy);
        }
    }

    /** Reads a colour picture as 8-bit sRGB with straight alpha. */
    public static ByteImage readSrgb(Path file) {
        try (Decoded picture = open(file)) {
            return picture.isFloat()
                    ? toSrgb(gather(picture, picture::straightRow))
                    : new ByteImage(picture.width(), picture.height(), picture.storedBytes());
        }
    }

    /** Reads linear values: integer formats are decoded from sRGB, and floats are as stored, NaN included. */
    public static FloatImage readLinear(Path file) {
        try (Decoded picture = open(file)) {
            return gather(picture, picture::linearRow);
        }
    }

    /** Encodes linear colour as 8-bit sRGB, clipping at 1. */
    public static ByteImage toSrgb(FloatImage image) {
        float[] linear = image.rgba();
        byte[] encoded = new byte[linear.length];
        for (int at = 0; at < linear.length; at++) {
            encoded[at] = toByte(at % 4 == 3 ? linear[at] : Srgb.fromLinear(linear[at]));
        }
        return new ByteImage(image.width(), image.height(), encoded);
    }

    static byte toByte(float share) {
        return (byte) Math.round(255 * Math.max(0, Math.min(1, share)));
    }

    static Decoded open(Path file) {
        ByteBuffer bytes = MemoryUtil.memAlloc((int) InputFiles.checkSize(file, Limits.IMAGE_BYTES));
        try (FileChannel channel = FileChannel.open(file)) {
            int count;
            do {
                count = channel.read(bytes);
            } while (count > 0);
            return decode(file.toString(), bytes.flip());
        } catch (IOException failure) {
            throw FileException.reading(file, failure);
        } finally {
            MemoryUtil.memFree(bytes.clear());
        }
    }

    private static Decoded decode(String source, ByteBuffer file) {
        return ExrPicture.recognises(file) ? ExrPicture.decode(source, file) : StbPicture.decode(source, file);
    }

    private static FloatImage gather(Decoded picture, Resampler.Rows rows) {
        float[] row = new float[4 * picture.width()];
        float[] rgba = new float[row.length * picture.height()];
        for (int y = 0; y < picture.height(); y++) {
            rows.fill(y, row);
            System.arraycopy(row, 0, rgba, y * row.length, row.length);
        }
        return new FloatImage(picture.width(), picture.height(), rgba);
    }
}
