package org.lobesmith.app.io.image;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.BiFunction;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.image.ImageEncoder.Channels;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;

/** Writes small pictures for tests. */
public final class Pictures {
    private Pictures() {}

    /** A PNG of one row of 0xRRGGBBAA texels. */
    public static byte[] png(int... texels) {
        ByteBuffer rgba = ByteBuffer.allocate(4 * texels.length);
        rgba.asIntBuffer().put(texels);
        return ImageEncoder.png(new ByteImage(texels.length, 1, rgba.array()), Channels.RGBA);
    }

    public static Path png(Path file, int... texels) {
        AtomicFile.write(file, png(texels));
        return file;
    }

    public static Path greyExr(Path file, int width, int height, BiFunction<Integer, Integer, Float> level) {
        float[] rgba = new float[4 * width * height];
        for (int at = 0; at < rgba.length; at++) {
            rgba[at] = level.apply(at / 4 % width, at / 4 / width);
        }
        AtomicFile.write(file, ImageEncoder.exr(new FloatImage(width, height, rgba), Channels.RGB));
        return file;
    }
}
