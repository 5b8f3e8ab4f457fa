package org.lobesmith.app.io.image;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.lobesmith.app.io.FileException;

/** Checks what stb does not: it ignores a PNG's checksums, and tells nothing of one that is too large even for it. */
final class PngChunks {
    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    private static final int IHDR = 0x49484452;
    private static final int IEND = 0x49454e44;

    /** A chunk's length, type and checksum. */
    private static final int FRAME_BYTES = 3 * Integer.BYTES;

    /** Set in the type of a chunk that does not affect the pixels. */
    private static final int ANCILLARY = 0x20000000;

    private PngChunks() {}

    /** Passes over a file of any other format. */
    static void check(String source, ByteBuffer file) {
        ByteBuffer png = file.slice();
        if (png.limit() < Long.BYTES || png.getLong() != SIGNATURE) {
            return;
        }
        int type;
        do {
            int start = png.position();
            int length = png.remaining() < FRAME_BYTES ? -1 : png.getInt();
            if (length < 0 || length > png.limit() - start - FRAME_BYTES) {
                throw new FileException(source, "the image is cut short at byte " + png.limit());
            }
            type = png.getInt();
            CRC32 checksum = new CRC32();
            checksum.update(png.slice(start + Integer.BYTES, Integer.BYTES + length));
            if (type == IHDR && length >= 2 * Integer.BYTES) {
                Decoded.checkSize(source, Integer.toUnsignedLong(png.getInt()), Integer.toUnsignedLong(png.getInt()));
            }
            png.position(start + 2 * Integer.BYTES + length);
            if (png.getInt() != (int) checksum.getValue() && (type & ANCILLARY) == 0) {
                throw new FileException(source, "the image is damaged near byte " + start + " (wrong checksum)");
            }
        } while (type != IEND);
    }
}
