package org.lobesmith.app.io.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.FileException;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.image.Srgb;
import org.lobesmith.renderer.material.Painting;

class ImagesTest {
    private static final int SIDE = 24;

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0} channels of {1} bits, interlaced: {2}")
    @CsvSource({"1,8,false", "1,16,true", "2,8,true", "2,16,false", "3,8,true", "3,16,false", "4,8,false", "4,16,true"})
    void everyPngTypeIsSrgbWithLinearAlpha(int channels, int bits, boolean interlaced) throws IOException {
        boolean alpha = channels % 2 == 0;
        ComponentColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(channels < 3 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
                alpha,
                false,
                alpha ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
                bits == 8 ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT);
        BufferedImage image = new BufferedImage(model, model.createCompatibleWritableRaster(SIDE, SIDE), false, null);
        int[] samples = new Random(bits).ints(channels, 0, 1 << bits).toArray();
        image.getRaster().setPixel(5, 2, samples);
        float full = (1 << bits) - 1;

        FloatImage read = Images.readLinear(write(encode(image, "png", interlaced)));

        assertThat(read.rgb(5, 2).r()).isCloseTo(Srgb.toLinear(samples[0] / full), within(1e-6f));
        assertThat(read.rgb(5, 2).b()).isCloseTo(Srgb.toLinear(samples[channels < 3 ? 0 : 2] / full), within(1e-6f));
        assertThat(read.alpha(5, 2)).isCloseTo(alpha ? samples[channels - 1] / full : 1, within(1e-6f));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 8})
    void palettesOfEveryDepthKeepTheirTransparency(int bits) throws IOException {
        int[] palette = new int[1 << bits];
        palette[palette.length - 1] = 0x40102030;
        IndexColorModel model = new IndexColorModel(bits, palette.length, palette, 0, true, -1, DataBuffer.TYPE_BYTE);
        BufferedImage image = new BufferedImage(model, model.createCompatibleWritableRaster(3, 1), false, null);
        image.getRaster().setSample(2, 0, 0, palette.length - 1);

        assertThat(Images.readBytes(write(encode(image, "png", false))).rgba()).endsWith(0x10, 0x20, 0x30, 0x40);
    }

    @Test
    void progressiveJpegTgaAndHdrAreReadTopRowFirst() throws IOException {
        assertThat(Images.readBytes(write(jpeg())).channel(3, 1, 0)).isCloseTo(200, within(4));
        assertThat(Images.readBytes(write(jpeg())).channel(3, SIDE - 1, 0)).isCloseTo(0, within(4));
        assertThat(Images.readBytes(write(tga())).rgba()).startsWith(3, 2, 1, -1);
        assertThat(Images.readLinear(write(hdr())).rgb(0, 0)).isEqualTo(new Rgb(65536, 32768, 0));
    }

    @Test
    void aTruncatedPictureOfEachFormatIsRefused() throws IOException {
        for (byte[] whole : everyFormat()) {
            for (int share = 1; share < 10; share++) {
                Path file = write(Arrays.copyOf(whole, whole.length * share / 10));

                assertThatThrownBy(() -> Images.readLinear(file))
                        .isInstanceOf(FileException.class)
                        .hasMessageMatching(".*picture: .*(cut short|damaged).*");
            }
        }
    }

    @Test
    void seededDamageGivesAMessageOrAUsableLobe() throws IOException {
        Random random = new Random(3);
        for (byte[] whole : everyFormat()) {
            for (int trial = 0; trial < 25; trial++) {
                byte[] damaged = whole.clone();
                damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
                try {
                    assertThat(LobeImages.read(write(damaged)).normalisation()).isFinite();
                } catch (FileException refusal) {
                    assertThat(refusal).hasMessageContaining("picture: ");
                }
            }
        }
    }

    @Test
    void aFlippedBitInAPngAndAForeignFormatAreNamed() {
        byte[] png = Pictures.png(1, 2, 3);
        png[png.length - 20] ^= 1;

        assertThatThrownBy(() -> Images.decodeBytes("a", png)).hasMessageContaining("wrong checksum");
        assertThatThrownBy(() -> Images.decodeBytes("a", "RIFF....WEBPVP8 ".getBytes(ISO_8859_1)))
                .hasMessage("a: WebP cannot be read; save the image as PNG");
    }

    @Test
    void anExrWithDwaCompressionNamesAWayRound() throws IOException {
        byte[] exr = everyFormat().get(0);
        String attribute = "compression\0compression\0";
        exr[new String(exr, ISO_8859_1).indexOf(attribute) + attribute.length() + 4] = 8;

        assertThatThrownBy(() -> Images.readLinear(write(exr))).hasMessageContainingAll("DWAA", "ZIP");
    }

    @Test
    void kritasLayersAreRefusedWhereARenderersPassesAreNot() throws IOException {
        String oneLayer = new String(
                ImageEncoder.exr(new FloatImage(1, 1, new float[] {1, 2, 3, 1}), ImageEncoder.Channels.RGBA),
                ISO_8859_1);
        String twoLayers = oneLayer.replace("chlist\0I\0\0\0A\0", "chlist\0K\0\0\0A.A\0");

        assertThat(Images.readLinear(exr(oneLayer, "krita_layers_info")).rgba()).startsWith(1, 2, 3);
        assertThat(Images.readLinear(exr(twoLayers, "renderer")).rgba()).startsWith(1, 2, 3);
        assertThatThrownBy(() -> Images.readLinear(exr(twoLayers, "krita_layers_info")))
                .hasMessageContaining("Flatten the image");
    }

    @Test
    void aLobeImageIsDecodedBeforeAlphaMultipliesAndBeforeItIsAveraged() {
        int[] stripes = new int[4 * Painting.SIZE];
        Arrays.setAll(stripes, x -> x % 2 == 0 ? 0xff8000ff : 0xffffff00);

        Rgb texel =
                LobeImages.read(Pictures.png(folder.resolve("a.png"), stripes)).sample(0.3f, 0.2f);

        assertThat(texel.r()).isCloseTo(0.5f, within(1e-5f));
        assertThat(texel.g()).isCloseTo(0.216f / 2, within(1e-3f));
        assertThat(texel.b()).isZero();
    }

    @Test
    void softEdgesComeOutAlikeFromAnExrAndAPng() {
        float[] rgba = {1, 0, 1, 1, 1, 1, 0, 0.6f, 0, 1, 1, 0.2f, 0, 0, 0, 0};
        Path exr = folder.resolve("a.exr");
        AtomicFile.write(exr, ImageEncoder.exr(new FloatImage(4, 1, rgba), ImageEncoder.Channels.RGBA));
        Path png = Pictures.png(folder.resolve("a.png"), 0xff00ffff, 0xffff0099, 0x00ffff33, 0);

        assertThat(LobeImages.read(exr).sample(-0.25f, 0).g()).isCloseTo(0.6f, within(0.01f));
        assertThat(LobeImages.read(exr)).isEqualTo(LobeImages.read(png));
        assertThat(Images.readSrgb(exr).rgba()).isEqualTo(Images.readSrgb(png).rgba());
    }

    @Test
    void aSmallLobeImageIsInterpolatedUpright() {
        Painting painting = LobeImages.read(Pictures.greyExr(folder.resolve("a.exr"), 2, 2, (x, y) -> x + 2f * y));

        assertThat(painting.sample(-0.6f, 0.6f).r()).isZero();
        assertThat(painting.sample(0.25f, 0).r()).isCloseTo(1.75f, within(1e-4f));
    }

    /** Adds an attribute to an EXR of one RGBA texel, whose row takes its last 24 bytes, and mends that row's offset. */
    private Path exr(String file, String attribute) throws IOException {
        byte[] bytes = new StringBuilder(file)
                .insert(8, attribute + "\0string\0\1\0\0\0x")
                .toString()
                .getBytes(ISO_8859_1);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putLong(bytes.length - 32, bytes.length - 24);
        return write(bytes);
    }

    private List<byte[]> everyFormat() throws IOException {
        Path exr = Pictures.greyExr(folder.resolve("a.exr"), SIDE, SIDE, (x, y) -> (float) Math.sin(x * y));
        return List.of(
                Files.readAllBytes(exr), Pictures.png(new Random(1).ints(99).toArray()), jpeg(), tga(), hdr());
    }

    private static byte[] jpeg() throws IOException {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        for (int texel = 0; texel < SIDE * SIDE / 2; texel++) {
            image.setRGB(texel % SIDE, texel / SIDE, 0xc8c8c8);
        }
        return encode(image, "jpeg", true);
    }

    /** Bottom row first, and blue before red. */
    private static byte[] tga() {
        return ByteBuffer.allocate(18 + 3 * SIDE * SIDE)
                .put(2, (byte) 2)
                .put(12, new byte[] {SIDE, 0, SIDE, 0, 24})
                .put(18 + 3 * SIDE * (SIDE - 1), new byte[] {1, 2, 3})
                .array();
    }

    /** Each row is four runs: red, green, blue and the exponent. */
    private static byte[] hdr() {
        String row = "\2\2\0\30" + "\230\200" + "\230\100" + "\230\0" + "\230\221";
        return ("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 200 +X 24\n" + row.repeat(200)).getBytes(ISO_8859_1);
    }

    private static byte[] encode(BufferedImage image, String format, boolean progressive) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        }
        return bytes.toByteArray();
    }

    private Path write(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("picture"), bytes);
    }
}
