package org.lobesmith.app.io.image;

import java.nio.FloatBuffer;
import java.nio.file.Path;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.image.ImageEncoder.Channels;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.material.Painting;

/** Paintings to and from picture files. */
public final class LobeImages {
    private LobeImages() {}

    /** Resamples a picture of any size onto a painting. Integer formats are sRGB, and alpha multiplies once. */
    public static Painting read(Path file) {
        try (Decoded picture = Images.open(file)) {
            float[] rgba = Resampler.resize(
                            new Radiance(picture, true),
                            picture.width(),
                            picture.height(),
                            Painting.SIZE,
                            Painting.SIZE)
                    .rgba();
            float[] rgb = new float[3 * Painting.TEXELS];
            for (int texel = 0; texel < Painting.TEXELS; texel++) {
                System.arraycopy(rgba, 4 * texel, rgb, 3 * texel, 3);
            }
            return Painting.of(rgb);
        }
    }

    /** Writes an exact EXR, or an sRGB PNG, by the file's extension. A PNG is dimmed if it would clip. */
    public static void write(Path file, Painting painting) {
        AtomicFile.write(
                file,
                switch (InputFiles.extension(file)) {
                    case "exr" -> ImageEncoder.exr(image(painting, 1), Channels.RGB);
                    case "png" ->
                        ImageEncoder.png(Images.toSrgb(image(painting, Math.max(1, painting.peak()))), Channels.RGB);
                    default -> throw new FileException(file, "a lobe is saved as .png or .exr");
                });
    }

    private static FloatImage image(Painting painting, float white) {
        FloatBuffer rgb = painting.rgb();
        float[] rgba = new float[4 * Painting.TEXELS];
        for (int at = 0; at < rgba.length; at++) {
            rgba[at] = at % 4 == 3 ? 1 : rgb.get() / white;
        }
        return new FloatImage(Painting.SIZE, Painting.SIZE, rgba);
    }
}
