package org.lobesmith.app.io.image;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;
import org.lwjgl.PointerBuffer;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.tinyexr.EXRChannelInfo;
import org.lwjgl.util.tinyexr.EXRHeader;
import org.lwjgl.util.tinyexr.EXRImage;
import org.lwjgl.util.tinyexr.TinyEXR;

/** Turns pictures into files' bytes. The same picture always gives the same bytes. */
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
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ByteBuffer packed = MemoryUtil.memAlloc(count * pixels);
        try (STBIWriteCallback sink =
                STBIWriteCallback.create((user, data, size) -> file.writeBytes(copy(data, size)))) {
            byte[] rgba = image.rgba();
            for (int pixel = 0; pixel < pixels; pixel++) {
                for (int channel = 0; channel < count; channel++) {
                    packed.put(count * pixel + channel, rgba[4 * pixel + channel]);
                }
            }
            if (!STBImageWrite.stbi_write_png_to_func(sink, 0, image.width(), image.height(), count, packed, 0)) {
                throw new OutOfMemoryError("too little memory to encode a PNG");
            }
            return file.toByteArray();
        } finally {
            MemoryUtil.memFree(packed);
        }
    }

    /** A ZIP-compressed EXR of 32-bit floats. With alpha, colour is premultiplied, as the format prescribes. */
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
                    .compression_type(TinyEXR.TINYEXR_COMPRESSIONTYPE_ZIP);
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
            byte[] bytes = copy(file.get(0), (int) size);
            MemoryUtil.nmemFree(file.get(0));
            return bytes;
        } finally {
            MemoryUtil.memFree(planes);
        }
    }

    private static byte[] copy(long address, int size) {
        byte[] bytes = new byte[size];
        MemoryUtil.memByteBuffer(address, size).get(bytes);
        return bytes;
    }
}
