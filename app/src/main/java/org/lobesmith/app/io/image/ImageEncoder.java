package org.lobesmith.app.io.image;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Objects;
import java.util.zip.Deflater;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.spng.SPNG;
import org.lwjgl.util.spng.spng_ihdr;
import org.lwjgl.util.tinyexr.EXRChannelInfo;
import org.lwjgl.util.tinyexr.EXRHeader;
import org.lwjgl.util.tinyexr.EXRImage;
import org.lwjgl.util.tinyexr.TinyEXR;

/**
 * Turns pictures into files' bytes. The same picture always gives the same bytes, because both encoders bring their own
 * deflate; the JDK's is whichever zlib the system has.
 */
public final class ImageEncoder {
    /** Whether a file gets an alpha channel. */
    public enum Channels {
        RGB,
        RGBA;

        int count() {
            return name().length();
        }
    }

    private ImageEncoder() {}

    /** An 8-bit PNG with no gamma or colour-profile chunk. */
    public static byte[] png(ByteImage image, Channels channels) {
        int count = channels.count();
        int pixels = image.width() * image.height();
        ByteBuffer packed = MemoryUtil.memAlloc(count * pixels);
        long encoder = SPNG.spng_ctx_new(SPNG.SPNG_CTX_ENCODER);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            byte[] rgba = image.rgba();
            for (int pixel = 0; pixel < pixels; pixel++) {
                for (int channel = 0; channel < count; channel++) {
                    packed.put(count * pixel + channel, rgba[4 * pixel + channel]);
                }
            }
            spng_ihdr header = spng_ihdr
                    .calloc(stack)
                    .width(image.width())
                    .height(image.height())
                    .bit_depth((byte) Byte.SIZE)
                    .color_type(
                            channels == Channels.RGB
                                    ? SPNG.SPNG_COLOR_TYPE_TRUECOLOR
                                    : SPNG.SPNG_COLOR_TYPE_TRUECOLOR_ALPHA);
            check(SPNG.spng_set_ihdr(encoder, header));
            check(SPNG.spng_set_option(encoder, SPNG.SPNG_ENCODE_TO_BUFFER, 1));
            // Smooth pictures gain little from a search for each row's filter, or for longer matches.
            check(SPNG.spng_set_option(encoder, SPNG.SPNG_FILTER_CHOICE, SPNG.SPNG_FILTER_CHOICE_UP));
            check(SPNG.spng_set_option(encoder, SPNG.SPNG_IMG_COMPRESSION_LEVEL, 2));
            check(SPNG.spng_set_option(encoder, SPNG.SPNG_IMG_COMPRESSION_STRATEGY, Deflater.DEFAULT_STRATEGY));
            check(SPNG.spng_encode_image(encoder, packed, SPNG.SPNG_FMT_PNG, SPNG.SPNG_ENCODE_FINALIZE));
            ByteBuffer file = Objects.requireNonNull(SPNG.spng_get_png_buffer(encoder, stack.mallocInt(1)));
            return take(MemoryUtil.memAddress(file), file.remaining());
        } finally {
            SPNG.spng_ctx_free(encoder);
            MemoryUtil.memFree(packed);
        }
    }

    /** An EXR of 32-bit floats, zipped row by row. With alpha, colour is premultiplied, as the format prescribes. */
    public static byte[] exr(FloatImage image, Channels channels) {
        int count = channels.count();
        int pixels = image.width() * image.height();
        FloatBuffer planes = MemoryUtil.memAllocFloat(count * pixels);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            EXRChannelInfo.Buffer infos = EXRChannelInfo.calloc(count, stack);
            PointerBuffer addresses = stack.mallocPointer(count);
            IntBuffer types = stack.mallocInt(count);
            float[] rgba = image.rgba();
            for (int plane = 0; plane < count; plane++) {
                int channel = count - 1 - plane; // the format lists channels alphabetically
                infos.get(plane).name(stack.ASCII(channels.name().substring(channel, channel + 1)));
                addresses.put(plane, MemoryUtil.memAddress(planes, plane * pixels));
                types.put(plane, TinyEXR.TINYEXR_PIXELTYPE_FLOAT);
                boolean premultiplied = channels == Channels.RGBA && channel < 3;
                for (int pixel = 0; pixel < pixels; pixel++) {
                    float value = rgba[4 * pixel + channel];
                    planes.put(plane * pixels + pixel, premultiplied ? value * rgba[4 * pixel + 3] : value);
                }
            }
            EXRHeader header = EXRHeader.calloc(stack)
                    .channels(infos)
                    .pixel_types(types)
                    .requested_pixel_types(types)
                    .num_channels(count)
                    .compression_type(TinyEXR.TINYEXR_COMPRESSIONTYPE_ZIPS);
            EXRImage picture = EXRImage.calloc(stack)
                    .images(addresses)
                    .num_channels(count)
                    .width(image.width())
                    .height(image.height());
            PointerBuffer file = stack.callocPointer(1);
            PointerBuffer error = stack.callocPointer(1);
            long size = TinyEXR.SaveEXRImageToMemory(picture, header, file, error);
            if (size == 0) {
                throw new IllegalStateException("cannot encode an EXR: " + ExrPicture.take(error));
            }
            return take(file.get(0), (int) size);
        } finally {
            MemoryUtil.memFree(planes);
        }
    }

    private static void check(int status) {
        if (status != SPNG.SPNG_OK) {
            throw new IllegalStateException("cannot encode a PNG: " + SPNG.spng_strerror(status));
        }
    }

    /** Copies and frees a file that an encoder allocated. */
    private static byte[] take(long address, int size) {
        byte[] bytes = new byte[size];
        MemoryUtil.memByteBuffer(address, size).get(bytes);
        MemoryUtil.nmemFree(address);
        return bytes;
    }
}
