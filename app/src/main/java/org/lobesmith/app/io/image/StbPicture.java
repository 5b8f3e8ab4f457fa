package org.lobesmith.app.io.image;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.lobesmith.app.io.FileException;
import org.lobesmith.renderer.image.Srgb;
import org.lwjgl.stb.STBIEOFCallback;
import org.lwjgl.stb.STBIIOCallbacks;
import org.lwjgl.stb.STBIReadCallback;
import org.lwjgl.stb.STBISkipCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A PNG, JPEG, TGA, BMP or Radiance picture: RGBA of 8 or 16 bits, or RGB floats. */
final class StbPicture implements Decoded {
    private static final int SIGNATURE_BYTES = 4;
    private static final Map<String, String> FOREIGN_SIGNATURES =
            Map.of("RIFF", "WebP", "«KTX", "KTX", "DDS ", "DDS", "II*", "TIFF", "MM\0*", "TIFF");

    private final int width;
    private final int height;
    private final Buffer samples;

    private StbPicture(int width, int height, Buffer samples) {
        this.width = width;
        this.height = height;
        this.samples = samples;
    }

    static StbPicture decode(String source, ByteBuffer file) {
        PngChunks.check(source, file);
        Feed feed = new Feed(file);
        try (MemoryStack stack = MemoryStack.stackPush();
                STBIReadCallback read = STBIReadCallback.create((user, to, size) -> feed.read(to, size));
                STBISkipCallback skip = STBISkipCallback.create((user, count) -> feed.skip(count));
                STBIEOFCallback eof = STBIEOFCallback.create(user -> feed.rest.hasRemaining() ? 0 : 1)) {
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            IntBuffer channels = stack.callocInt(1);
            if (!STBImage.stbi_info_from_memory(file, width, height, channels)) {
                throw unrecognised(source, file);
            }
            Decoded.checkSize(source, width.get(0), Math.abs((long) height.get(0)));
            STBIIOCallbacks io = STBIIOCallbacks.malloc(stack).set(read, skip, eof);
            Buffer samples;
            if (STBImage.stbi_is_hdr_from_memory(file)) {
                samples = STBImage.stbi_loadf_from_callbacks(io, 0, width, height, channels, 3);
            } else if (STBImage.stbi_is_16_bit_from_memory(file)) {
                samples = STBImage.stbi_load_16_from_callbacks(io, 0, width, height, channels, 4);
            } else {
                samples = STBImage.stbi_load_from_callbacks(io, 0, width, height, channels, 4);
            }
            if (samples != null && !feed.starved) {
                return new StbPicture(width.get(0), height.get(0), samples);
            } else if (samples != null) {
                STBImage.nstbi_image_free(MemoryUtil.memAddress0(samples));
            }
            throw new FileException(
                    source,
                    feed.starved
                            ? "the image is cut short at byte " + file.remaining()
                            : "the image is damaged near byte " + feed.rest.position() + " ("
                                    + STBImage.stbi_failure_reason() + ")");
        }
    }

    private static FileException unrecognised(String source, ByteBuffer file) {
        String start = StandardCharsets.ISO_8859_1
                .decode(file.slice(0, Math.min(file.remaining(), SIGNATURE_BYTES)))
                .toString();
        for (Map.Entry<String, String> foreign : FOREIGN_SIGNATURES.entrySet()) {
            if (start.startsWith(foreign.getKey())) {
                return new FileException(source, foreign.getValue() + " cannot be read; save the image as PNG");
            }
        }
        return new FileException(source, "not a PNG, JPEG, TGA, BMP, HDR or EXR image, or its header is damaged");
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public boolean isFloat() {
        return samples instanceof FloatBuffer;
    }

    @Override
    public void storedRow(int y, float[] rgba) {
        if (samples instanceof FloatBuffer floats) {
            for (int x = 0; x < width; x++) {
                floats.get(3 * (y * width + x), rgba, 4 * x, 3);
                rgba[4 * x + 3] = 1;
            }
        } else {
            for (int at = 0; at < 4 * width; at++) {
                rgba[at] = sixteenBits(4 * y * width + at) / 65535f;
            }
        }
    }

    @Override
    public void linearRow(int y, float[] rgba) {
        if (isFloat()) {
            storedRow(y, rgba);
            return;
        }
        for (int at = 0; at < 4 * width; at++) {
            int value = sixteenBits(4 * y * width + at);
            rgba[at] = at % 4 == 3 ? value / 65535f : Transfer.linear(value);
        }
    }

    @Override
    public byte[] storedBytes() {
        if (samples instanceof ByteBuffer bytes) {
            byte[] copy = new byte[4 * width * height];
            bytes.get(0, copy);
            return copy;
        }
        return Decoded.super.storedBytes();
    }

    private int sixteenBits(int index) {
        return samples instanceof ShortBuffer shorts
                ? Short.toUnsignedInt(shorts.get(index))
                : 257 * Byte.toUnsignedInt(((ByteBuffer) samples).get(index));
    }

    @Override
    public void close() {
        STBImage.nstbi_image_free(MemoryUtil.memAddress0(samples));
    }

    /** The sRGB curve at 16 bits, filled in as values turn up. Racing threads store the same numbers. */
    private static final class Transfer {
        private static final float[] LINEAR = new float[65536];

        static float linear(int encoded) {
            if (LINEAR[encoded] == 0) {
                LINEAR[encoded] = Srgb.toLinear(encoded / 65535f);
            }
            return LINEAR[encoded];
        }
    }

    /** Hands stb the file, and notices it asking for more: it would pad a truncated JPEG or TGA without a word. */
    private static final class Feed {
        /** How far stb reads ahead, so a request of this size may run past the end of a sound file. */
        private static final int READ_AHEAD = 128;

        private final ByteBuffer rest;
        private boolean starved;

        Feed(ByteBuffer file) {
            rest = file.slice();
        }

        int read(long to, int size) {
            int count = Math.min(size, rest.remaining());
            starved |= count < size && (count == 0 || size != READ_AHEAD) && rest.limit() > READ_AHEAD;
            MemoryUtil.memCopy(MemoryUtil.memAddress(rest), to, count);
            skip(count);
            return count;
        }

        void skip(int count) {
            rest.position(rest.position() + Math.min(count, rest.remaining()));
        }
    }
}
