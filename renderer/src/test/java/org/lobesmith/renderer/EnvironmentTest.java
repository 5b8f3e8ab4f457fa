package org.lobesmith.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.LobeSampler;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.RandomPaintings;
import org.lobesmith.renderer.material.Reflectance;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.LatLong;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.Vec3;

class EnvironmentTest {

    /** A grey sky with one small lamp, whose direction is (0.6, 0, 0.8). */
    private static FloatImage sky(float lampRadiance, float lampRadius) {
        return LatLong.paint(
                256,
                direction ->
                        Rgb.grey(direction.minus(new Vec3(0.6f, 0, 0.8f)).length() < lampRadius ? lampRadiance : 0.1f));
    }

    /** The integral over the panorama, texel by texel. */
    private static Rgb integrate(FloatImage panorama, Function<Vec3, Rgb> response) {
        LatLong layout = new LatLong(panorama.width(), panorama.height());
        Rgb sum = Rgb.BLACK;
        for (int y = 0; y < panorama.height(); y++) {
            float solidAngle = layout.solidAngle(y);
            for (int x = 0; x < panorama.width(); x++) {
                sum = sum.plus(response.apply(layout.direction(x, y))
                        .times(panorama.rgb(x, y))
                        .times(solidAngle));
            }
        }
        return sum;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aWhiteFurnaceGivesBackWhatTheCpuSaysAndNeverMore(int seed) {
        Material material = new Material(RandomPaintings.of(seed), Stage.METAL.withRoughnessId(10 * seed));
        Frame frame = Stage.under(
                Environment.uniform(Rgb.WHITE), Stage.frame(48, List.of(Stage.sphere(0)), List.of(), material));
        FloatImage picture = Stage.render(frame, 64);
        Reflectance reflectance = new Reflectance(material.lobe(), RoughnessTable.DEFAULT.roughness(10 * seed));
        List<LobeSampler.Sample> samples = LobeSampler.draw(material.lobe(), 2048);
        assertThat(Stage.errorOnSphere(
                        frame,
                        picture,
                        point -> reflectance.reflectedEnergy(
                                Stage.upright(point, frame.camera().position().minus(point)), samples)))
                .isLessThan(0.03);
        assertThat(picture.rgb(24, 24).max()).isLessThan(1.02f);
    }

    @Test
    void aRingLobeConvergesToTheIntegral() {
        FloatImage panorama =
                LatLong.paint(256, direction -> Rgb.grey(0.1f + 8 * (float) Math.exp(30 * (direction.z() - 1))));
        Material ring = new Material(
                Painting.of((x, y) -> Rgb.grey((float) Math.exp(-100 * Math.pow(Math.hypot(x, y) - 0.55, 2)))),
                Stage.METAL.withRoughnessId(28));
        Frame frame = Stage.under(Environment.of(panorama), Stage.frame(65, List.of(Stage.sphere(0)), List.of(), ring));
        FloatImage picture = Stage.render(frame, 256);
        for (int x = 32; x < 54; x += 3) {
            Vec3 point = Stage.onSphere(frame, x, 32).orElseThrow();
            assertThat(picture.rgb(x, 32).g())
                    .isCloseTo(
                            integrate(panorama, light -> Stage.shade(ring, point, light, frame.camera()))
                                    .g(),
                            withinPercentage(6));
        }
        assertThat(picture.rgb(41, 32).g())
                .as("the ring, against its middle")
                .isGreaterThan(2 * picture.rgb(32, 32).g());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aFewSamplesOfARainbowLobeDoNotTintThePicture(int samples) {
        Painting rainbow = Painting.of((x, y) -> {
            double phase = 30 * Math.hypot(x, y);
            return new Rgb((float) (1 + Math.cos(phase)), (float) (1 + Math.cos(phase + 2.1)), (float)
                    (1 + Math.cos(phase + 4.2)));
        });
        Frame frame = Stage.under(
                Environment.uniform(Rgb.WHITE),
                Stage.frame(
                        9, List.of(Stage.sphere(0)), List.of(), new Material(rainbow, Stage.METAL.withRoughnessId(2))));
        Rgb seen = Stage.render(frame, samples).rgb(4, 4);
        Rgb converged = Stage.render(frame, 256).rgb(4, 4);
        assertThat(seen.r() / seen.g()).isCloseTo(converged.r() / converged.g(), withinPercentage(4));
        assertThat(seen.b() / seen.g()).isCloseTo(converged.b() / converged.g(), withinPercentage(4));
    }

    @Test
    void theMovingPictureHasNoNoise() {
        Frame frame = Stage.under(
                Environment.of(sky(300, 0.1f)),
                Stage.frame(
                        64,
                        List.of(Stage.wall(0, Vec3.ZERO, 9)),
                        List.of(),
                        new Material(Painting.GGX, Stage.METAL.withRoughnessId(35))));
        FloatImage picture = Stage.render(frame, 1);
        for (int x = 1; x < 63; x++) {
            assertThat(picture.rgb(x, 30).g())
                    .isCloseTo(
                            (picture.rgb(x - 1, 30).g() + picture.rgb(x + 1, 30).g()) / 2, withinPercentage(4));
        }
    }

    @Test
    void aSunPastHalfFloatRangeKeepsItsEnergy() {
        FloatImage panorama = sky(2e6f, 0.02f);
        Frame frame = Stage.under(
                Environment.of(panorama), Stage.frame(33, List.of(Stage.sphere(0)), List.of(), Stage.CHALK));
        assertThat(Stage.render(frame, 8).rgb(16, 16).g())
                .isCloseTo(
                        integrate(panorama, light -> Rgb.grey(Math.max(0, light.z()) / (float) Math.PI))
                                .g(),
                        withinPercentage(2));
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void noNanOrInfinityReachesAPicture(Kind kind) {
        FloatImage panorama = sky(1e30f, 0.02f);
        System.arraycopy(new float[] {Float.NaN, Float.POSITIVE_INFINITY, -5}, 0, panorama.rgba(), 4 * 9000, 3);
        Frame frame = Stage.under(
                Environment.of(panorama),
                Stage.frame(
                        48,
                        List.of(Stage.sphere(0)),
                        List.of(PointLight.of(new Vec3(0, 0, 1), 5, Rgb.WHITE, 1e20f)),
                        new Material(Stage.LETTER, Stage.METAL.withKind(kind).withRoughnessId(0))));
        frame = frame.withScene(frame.scene()
                .withEmitters(List.of(Emitter.STILL.withParticles(50).withBlend(Emitter.Blend.ADDITIVE))));
        for (int samples : new int[] {1, 3}) {
            float[] picture = Stage.render(frame, samples).rgba();
            assertThat(IntStream.range(0, picture.length).filter(at -> !Float.isFinite(picture[at])))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"0.02, STANDARD", "0.4, STANDARD", "0.4, TRANSPARENT"})
    void rotationTurnsTheLightAndTheBackgroundTogether(float lampRadius, Kind kind) {
        Environment turned =
                Environment.of(sky(2 / (lampRadius * lampRadius), lampRadius)).withRotationDegrees(180);
        Frame frame = Stage.under(
                turned.withRotationDegrees(-90),
                Stage.frame(
                        64,
                        List.of(Stage.sphere(0)),
                        List.of(),
                        new Material(
                                Painting.BLACK,
                                Stage.CHALK.surface().withKind(kind).withOpacity(1))));
        Vec3 lamp = new Vec3(-0.8f, 0, 0.6f);
        FloatImage picture = Stage.render(frame, 2);
        assertThat(Stage.seenAt(lamp, frame, picture).g())
                .isGreaterThan(10
                        * Stage.seenAt(new Vec3(0.7f, 0, 0.7f), frame, picture).g());
        Frame skyward = Stage.under(turned.withRotationDegrees(-90), Stage.frame(9, List.of(), List.of()))
                .withCamera(new Camera(Vec3.ZERO, lamp, 1));
        assertThat(Stage.render(skyward, 1).rgb(4, 4).g()).isGreaterThan(10);
    }

    @Test
    void screenOcclusionDarkensACornerInAmbientLightOnly() {
        Frame lit = Stage.frame(
                        128,
                        List.of(Stage.wall(0, Vec3.ZERO, 3), Stage.place(BuiltInMesh.PLANE, 0, Vec3.ZERO, Vec3.all(3))),
                        List.of(Stage.lightFrom(0, 1, 1)),
                        Stage.CHALK)
                .withCamera(Stage.FRONT.withPosition(new Vec3(0, 3, 3)));
        Frame ambient = Stage.under(
                Environment.uniform(Rgb.WHITE), lit.withScene(lit.scene().withLights(List.of())));
        Frame both = Stage.under(Environment.uniform(Rgb.WHITE), lit);
        Vec3 corner = new Vec3(0, 0.02f, 0);
        FloatImage occluded = Stage.render(ambient, 16);
        assertThat(Stage.seenAt(corner, ambient, occluded).g()).isLessThan(0.8f);
        assertThat(Stage.seenAt(new Vec3(0, 0, 0.8f), ambient, occluded).g()).isCloseTo(1, within(0.01f));
        assertThat(Stage.seenAt(corner, both, Stage.render(both, 16)).g()
                        - Stage.seenAt(corner, ambient, occluded).g())
                .isCloseTo(0.707f / (float) Math.PI, within(0.01f));
    }
}
