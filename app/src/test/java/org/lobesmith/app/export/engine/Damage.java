package org.lobesmith.app.export.engine;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.lobesmith.app.io.image.ImageEncoder;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.renderer.image.FloatImage;

/** What asset pipelines do to files. */
final class Damage {
    private Damage() {}

    static Path copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
        return to;
    }

    /** Sends a PNG through JPEG. */
    static void compress(Path png) throws IOException {
        ImageIO.write(ImageIO.read(png.toFile()), "jpg", png.toFile());
        ImageIO.write(ImageIO.read(png.toFile()), "png", png.toFile());
    }

    static void swapRedAndBlue(Path png) throws IOException {
        BufferedImage image = ImageIO.read(png.toFile());
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, Integer.reverseBytes(image.getRGB(x, y) << 8) | 0xff000000);
            }
        }
        ImageIO.write(image, "png", png.toFile());
    }

    /** Keeps five bits of each float's mantissa, as block compression of HDR textures roughly does. */
    static void quantise(Path exr) throws IOException {
        FloatImage image = Images.readLinear(exr);
        float[] rgba = image.rgba().clone();
        for (int at = 0; at < rgba.length; at++) {
            rgba[at] = Float.intBitsToFloat(Float.floatToIntBits(rgba[at]) & -(1 << 18));
        }
        Files.write(
                exr, ImageEncoder.exr(new FloatImage(image.width(), image.height(), rgba), ImageEncoder.Channels.RGB));
    }
}
