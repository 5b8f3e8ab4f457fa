package org.lobesmith.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lobesmith.app.cli.Terminal.run;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lobesmith.app.DocPictures;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.samples.Sample;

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

        DocPictures.write("sample-" + Keywords.of(sample), Images.readBytes(lossless), QUALITY);
    }
}
