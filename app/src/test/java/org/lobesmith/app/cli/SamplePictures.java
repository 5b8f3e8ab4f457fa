package org.lobesmith.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lobesmith.app.cli.Terminal.run;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.samples.Sample;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBImageWrite;

/** Draws the gallery. Its name keeps it out of the test run: {@code docs/pictures/regenerate} runs it. */
class SamplePictures {
    private static final int QUALITY = 95;

    @ParameterizedTest
    @EnumSource
    void draw(Sample sample, @TempDir Path folder) throws IOException {
        Path lossless = folder.resolve("picture.png");
        Path project = SampleScenesTest.copy(sample, folder);
        assertThat(run("render", project, "-o", lossless, "--size", "960x600", "--samples", 32)
                        .err())
                .isEmpty();

        ByteImage picture = Images.readBytes(lossless);
        ByteBuffer rgba = BufferUtils.createByteBuffer(picture.rgba().length).put(0, picture.rgba());
        String file = "../docs/pictures/sample-" + Keywords.of(sample) + ".jpg";
        assertThat(STBImageWrite.stbi_write_jpg(file, picture.width(), picture.height(), 4, rgba, QUALITY))
                .isTrue();
    }
}
