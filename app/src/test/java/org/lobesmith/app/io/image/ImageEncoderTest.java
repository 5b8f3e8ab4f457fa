package org.lobesmith.app.io.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.io.image.ImageEncoder.Channels;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Painting;

class ImageEncoderTest {
    private static final ByteImage TWO_PIXELS = new ByteImage(1, 2, new byte[] {1, 2, 3, 0, -128, 5, 6, -1});

    @TempDir
    Path folder;

    @Test
    void anotherDecoderReadsColourUnderZeroAlpha() throws IOException {
        BufferedImage read = ImageIO.read(new ByteArrayInputStream(ImageEncoder.png(TWO_PIXELS, Channels.RGBA)));

        assertThat(read.getRaster().getPixels(0, 0, 1, 2, (int[]) null)).containsExactly(1, 2, 3, 0, 128, 5, 6, 255);
    }

    @Test
    void anRgbPngHasNoAlphaGammaOrProfile() throws IOException {
        byte[] png = ImageEncoder.png(TWO_PIXELS, Channels.RGB);

        assertThat(ImageIO.read(new ByteArrayInputStream(png)).getRaster().getPixels(0, 0, 1, 2, (int[]) null))
                .containsExactly(1, 2, 3, 128, 5, 6);
        assertThat(new String(png, StandardCharsets.ISO_8859_1)).doesNotContain("gAMA", "sRGB", "iCCP", "cHRM");
        assertThat(Images.decodeBytes("test", png).rgba()).containsExactly(1, 2, 3, -1, -128, 5, 6, -1);
    }

    @Test
    void anExrKeepsEveryBitAndPremultipliesAlpha() throws IOException {
        FloatImage image = new FloatImage(2, 1, new float[] {0.1f, 1e-9f, 7e4f, 0.5f, -1, 2, 3, 1});
        Path rgb = Files.write(folder.resolve("rgb.exr"), ImageEncoder.exr(image, Channels.RGB));
        Path rgba = Files.write(folder.resolve("rgba.exr"), ImageEncoder.exr(image, Channels.RGBA));

        assertThat(Images.readLinear(rgb).rgba()).containsExactly(0.1f, 1e-9f, 7e4f, 1, -1, 2, 3, 1);
        assertThat(Images.readLinear(rgba).rgba()).containsExactly(0.05f, 5e-10f, 3.5e4f, 0.5f, -1, 2, 3, 1);
        assertThat(rgb).hasBinaryContent(ImageEncoder.exr(image, Channels.RGB));
    }

    @Test
    void aLobeComesBackExactlyFromExrAndUnclippedFromPng() {
        Painting painting = Painting.of((x, y) -> new Rgb(y > 0 ? 4 : 1, x * x, 0));
        LobeImages.write(folder.resolve("a.EXR"), painting);
        LobeImages.write(folder.resolve("a.png"), painting);

        assertThat(LobeImages.read(folder.resolve("a.EXR"))).isEqualTo(painting);
        Painting dimmed = LobeImages.read(folder.resolve("a.png"));
        assertThat(dimmed.sample(0, 0.5f).r()).isEqualTo(1);
        assertThat(dimmed.sample(0, -0.5f).r()).isBetween(0.247f, 0.253f);
    }
}
