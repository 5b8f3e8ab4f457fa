package org.lobesmith.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lobesmith.renderer.Viewports.EVERYTHING;
import static org.lobesmith.renderer.Viewports.SIDE;
import static org.lobesmith.renderer.Viewports.shown;
import static org.lobesmith.renderer.Viewports.withViewport;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.Vec3;

/** A moving frame skips buffers that a still uses, and must show the same. */
class GlanceTest {
    @Test
    void aGlanceShowsWhatAStillOfOneSampleDoes() {
        Frame frame = Stage.without(Effect.SKIN, Stage.without(Effect.TRANSPARENTS, EVERYTHING));
        assertThat(glanceErrors(frame.withSize(101, 83)).getMax()).isLessThanOrEqualTo(2);
    }

    @Test
    void aGlanceAtPlainSurfacesUnderManyLightsDoesToo() {
        Random random = new Random(5);
        List<Light> lights = Stream.<Light>generate(() -> PointLight.of(
                        new Vec3(random.nextFloat(-1.5f, 0.5f), random.nextFloat(-1, 1), random.nextFloat(1.3f)),
                        0.35f,
                        new Rgb(random.nextFloat(), random.nextFloat(), random.nextFloat()),
                        0.002f))
                .limit(1500)
                .toList();
        Frame frame = Stage.frame(
                        SIDE,
                        List.of(Stage.sphere(0), Stage.wall(1, new Vec3(0, 0, -0.1f), 0.9f)),
                        lights,
                        new Material(Painting.GGX, Stage.METAL.withRoughnessId(40)),
                        Stage.CHALK)
                .withSize(150, 99);
        IntSummaryStatistics errors = glanceErrors(frame);
        assertThat(errors.getMax()).isLessThanOrEqualTo(3);
        assertThat(errors.getAverage()).isLessThan(0.2);
    }

    @Test
    void aGlanceKeepsTheSmoothestHighlightRoundUnderALongLens() {
        Painting dot = Painting.of((x, y) -> new Rgb(1, 0.5f + x / 2, 0.5f + y / 2));
        Frame frame = Stage.frame(
                SIDE,
                List.of(Stage.sphere(0)),
                List.of(DirectionalLight.of(new Vec3(0, 0, -1), Rgb.WHITE, 1e-4f)),
                new Material(dot, Stage.METAL.withRoughnessId(0)));
        assertThat(glanceErrors(frame.withCamera(new Camera(new Vec3(0, 0, 2), Vec3.ZERO, 1)))
                        .getMax())
                .isLessThanOrEqualTo(3);
    }

    /** How far each channel of a moving frame, drawn without light buffers, is from a still that used them. */
    private static IntSummaryStatistics glanceErrors(Frame frame) {
        ByteImage still = Stage.display(frame, 1);
        IntSummaryStatistics errors = new IntSummaryStatistics();
        withViewport(viewport -> {
            int[] glance = shown(viewport, frame);
            assertThat(viewport.passMillis())
                    .containsKey("lighting and shading")
                    .doesNotContainKey("lighting");
            assertThat(IntStream.of(glance).distinct().count()).isGreaterThan(500);
            for (int at = 0; at < glance.length; at++) {
                for (int channel = 0; channel < 3; channel++) {
                    int expected = still.channel(at % frame.width(), at / frame.width(), channel);
                    errors.accept(Math.abs((glance[at] >> (16 - 8 * channel) & 0xFF) - expected));
                }
            }
        });
        return errors;
    }
}
