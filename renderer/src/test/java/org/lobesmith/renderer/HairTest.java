package org.lobesmith.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Hair;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Strands;
import org.lobesmith.renderer.scene.Vec3;

class HairTest {
    private static final int SIDE = 301;
    private static final Surface RED_HAIR = Surface.DEFAULT.with(hair -> hair.kind(Kind.HAIR)
            .albedo(new Rgb(0.6f, 0.02f, 0.02f))
            .tint(Tint.HAIR)
            .roughnessId(8));

    /** A curtain of strands that hang straight down. */
    private static Instance curtain(float z) {
        int count = 200;
        FloatBuffer points = FloatBuffer.allocate(6 * count);
        for (int strand = 0; strand < count; strand++) {
            float x = (strand + 0.5f) / count * 2 - 1;
            points.put(x).put(2).put(z).put(x).put(-2).put(z);
        }
        float[] widths = new float[2 * count];
        Arrays.fill(widths, 0.012f);
        return Instance.of(
                new Strands(
                        points.array(),
                        widths,
                        null,
                        IntStream.range(0, count).map(strand -> 2).toArray()),
                0);
    }

    private static Frame lit(Instance hair, float elevation, Rgb colour) {
        return Stage.frame(
                SIDE,
                List.of(hair),
                List.of(Stage.lightFrom(0, elevation, (float) Math.sqrt(1 - elevation * elevation))
                        .withColor(colour)),
                new Material(Painting.GGX, RED_HAIR));
    }

    /** Finds the row where a measure peaks, and returns the sum of the sines of light and view along the strand there. */
    private static double bandOffset(Frame frame, float elevation, ToDoubleFunction<Rgb> measure) {
        FloatImage picture = Stage.render(frame, 4);
        int row = IntStream.range(0, SIDE)
                .boxed()
                .max(Comparator.comparingDouble(y -> IntStream.range(SIDE / 2 - 20, SIDE / 2 + 20)
                        .mapToDouble(x -> measure.applyAsDouble(picture.rgb(x, y)))
                        .sum()))
                .orElseThrow();
        return Stage.ray(frame, SIDE / 2, row).y() - elevation;
    }

    @ParameterizedTest
    @CsvSource({"strands, 0", "strands, 0.1", "card, 0", "card, -0.1"})
    void theBandsLieAtTheirShiftsAndMoveWithTheLight(String shape, float elevation) {
        Frame frame = lit(shape.equals("card") ? Stage.wall(0, Vec3.ZERO, 2) : curtain(0), elevation, Rgb.WHITE);
        assertThat(bandOffset(frame, elevation, Rgb::b)).as("R").isCloseTo(-0.07, within(0.015));
        assertThat(bandOffset(frame, elevation, colour -> colour.r() - colour.b()))
                .as("TRT")
                .isCloseTo(0.14, within(0.015));
    }

    @Test
    void rHasTheLightsColourAndTrtTheHairs() {
        Frame frame = lit(Stage.wall(0, Vec3.ZERO, 2), 0, new Rgb(1, 1, 0.5f));
        FloatImage picture = Stage.render(frame, 8);
        Rgb plain = Stage.seenAt(new Vec3(0, -1.1f, 0), frame, picture).times(-1);
        Rgb r = Stage.seenAt(new Vec3(0, -0.28f, 0), frame, picture).plus(plain);
        Rgb trt = Stage.seenAt(new Vec3(0, 0.565f, 0), frame, picture).plus(plain);
        assertThat(r.g())
                .as("F0 / 4 at the peak of a band 0.175^2 wide")
                .isCloseTo(0.0465f / 4 / (2.5066f * 0.175f * 0.175f), withinPercentage(8));
        assertThat(r.r()).isCloseTo(r.g(), withinPercentage(10));
        assertThat(r.b()).isCloseTo(r.g() / 2, withinPercentage(10));
        assertThat(trt.r()).isGreaterThan(8 * trt.g()).isGreaterThan(0.2f);
    }

    @Test
    void theGBufferHoldsTheHighlightWithoutClipping() {
        Frame frame = lit(Stage.wall(0, Vec3.ZERO, 2), 0, Rgb.WHITE).withView(View.ALBEDO);
        assertThat(Stage.seenAt(new Vec3(0, 0.565f, 0), frame, Stage.render(frame, 1))
                        .r())
                .isGreaterThan(2);
    }

    @Test
    void backLightShinesThroughInTheHairsColour() {
        Frame frame = Stage.frame(
                65,
                List.of(curtain(0)),
                List.of(Stage.lightFrom(0, 0, -1)),
                new Material(Painting.GGX, RED_HAIR.withRoughnessId(20)));
        Rgb seen = Stage.render(frame, 4).rgb(32, 28);
        assertThat(seen.r()).isGreaterThan(2).isGreaterThan(3 * seen.b());
    }

    @Test
    void hairShadesItselfGradually() {
        ToDoubleFunction<Float> litShare = shadowMillimetres -> {
            Frame frame = Stage.frame(
                    200,
                    List.of(curtain(0), curtain(-0.1f)),
                    List.of(Stage.lightFrom(0, 0, -1).withShadows(true)),
                    new Material(
                            Painting.GGX,
                            RED_HAIR.withRoughnessId(30)
                                    .withHair(Hair.DEFAULT.withShadowMillimetres(shadowMillimetres))));
            return Stage.mean(Stage.render(frame, 2)).r()
                    / Stage.mean(Stage.render(Stage.without(Effect.SHADOWS, frame), 2))
                            .r();
        };
        assertThat(litShare.applyAsDouble(100f)).isCloseTo(Math.exp(-1), within(0.05));
        assertThat(litShare.applyAsDouble(8f)).isLessThan(0.03);
    }
}
