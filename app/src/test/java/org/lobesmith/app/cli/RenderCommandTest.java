package org.lobesmith.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lobesmith.app.cli.Terminal.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.app.io.json.JsonValue;
import org.lobesmith.app.io.json.Range;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;

class RenderCommandTest {
    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void describeARedSphere() throws IOException {
        project = Files.writeString(folder.resolve("a.lobesmith"), """
                {"format": 1, "materials": [{"slot": 0, "albedo": [1, 0, 0]}],
                 "scene": {"environment": {"color": [0.5, 2, 8]}, "objects": [{"mesh": "sphere"}], "look": {"exposure": -3}}}
                """);
    }

    @Test
    void anExrHoldsRadianceBeforeExposure() {
        assertThat(run("render", project, "-o", folder.resolve("a.EXR"), "--size", "24x16", "--samples", 1)
                        .err())
                .isEmpty();

        FloatImage picture = Images.readLinear(folder.resolve("a.EXR"));
        assertThat(picture.width()).isEqualTo(24);
        assertThat(picture.rgb(0, 0).b()).isCloseTo(8, within(0.05f));
        assertThat(picture.rgb(12, 8).b()).isLessThan(2);
    }

    @Test
    void aViewAndATransparentBackgroundReachThePng() {
        Path file = folder.resolve("a.png");
        run("render", project, "-o", file, "--size", "24x16", "--samples", 1, "--view", "albedo", "--transparent");

        ByteImage picture = Images.readBytes(file);
        assertThat(picture.channel(12, 8, 0)).isEqualTo(255);
        assertThat(picture.channel(12, 8, 2)).isZero();
        assertThat(picture.channel(0, 0, 3)).isZero();
    }

    @Test
    void benchPrintsMediansAndSavesWhatRenderWould() {
        Terminal bench =
                run("bench", project, "--json", "--size", "24x16", "--frames", 2, "-o", folder.resolve("a.png"));
        run("render", project, "--size", "24x16", "--samples", 1, "-o", folder.resolve("b.png"));

        JsonValue report = JsonValue.parse("output", bench.out());
        assertThat(report.require("frameMs").number(Range.ANY)).isPositive();
        assertThat(report.require("passes").members()).isNotEmpty();
        assertThat(folder.resolve("a.png")).hasSameBinaryContentAs(folder.resolve("b.png"));
    }
}
