package org.lobesmith.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lobesmith.app.cli.Terminal.run;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.samples.Sample;

class SampleScenesTest {
    private static final int WIDTH = 96;
    private static final int HEIGHT = 64;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void checkHasNothingToSayButTheUsage(Sample sample) throws IOException {
        Terminal check = run("check", copy(sample, folder));

        assertThat(check.status()).isZero();
        assertThat(check.err()).isEmpty();
        assertThat(check.out()).hasLineCount(1);
    }

    @ParameterizedTest
    @EnumSource
    void itsPictureIsFiniteAndNeitherDarkNorBurntOut(Sample sample) throws IOException {
        Path file = folder.resolve("picture.exr");
        Terminal render =
                run("render", copy(sample, folder), "-o", file, "--size", WIDTH + "x" + HEIGHT, "--samples", 1);
        assertThat(render.err()).isEmpty();

        FloatImage picture = Images.readLinear(file);
        double[] luminances = IntStream.range(0, WIDTH * HEIGHT)
                .mapToDouble(at -> picture.rgb(at % WIDTH, at / WIDTH).luminance())
                .sorted()
                .toArray();
        assertThat(luminances[0]).isNotNegative();
        assertThat(luminances[luminances.length - 1]).isFinite(); // NaN sorts last
        assertThat(luminances[luminances.length * 95 / 100]).isBetween(0.15, 1.0);
    }

    static Path copy(Sample sample, Path folder) throws IOException {
        try (InputStream text = sample.open()) {
            return Files.write(folder.resolve("sample.lobesmith"), text.readAllBytes());
        }
    }
}
