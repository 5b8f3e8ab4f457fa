package org.lobesmith.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.particles.Particle;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Transform;
import org.lobesmith.renderer.scene.Vec3;

class ParticleTest {

    private static Emitter cloud(float nearZ, float farZ, Rgb colour, int seed) {
        return Emitter.STILL.with(emitter -> emitter.particles(120)
                .box(Box.between(new Vec3(-1, -0.7f, farZ), new Vec3(1, 0.7f, nearZ)))
                .color(colour)
                .seed(seed));
    }

    /** Bars two to three pixels wide, leaning through the middle, before a wall. */
    private static Frame barsAmong(Emitter... clouds) {
        List<Instance> instances = new ArrayList<>(List.of(Stage.wall(1, new Vec3(0, 0, -3), 6)));
        for (int bar = -3; bar <= 3; bar++) {
            instances.add(Instance.of(BuiltInMesh.CUBE.geometry(), 0)
                    .withTransform(new Transform(
                            new Vec3(0.3f * bar, 0, 0.05f * bar),
                            new Vec3(10, 0, 7f * bar),
                            new Vec3(0.008f, 2, 0.008f))));
        }
        Frame frame = Stage.frame(
                384,
                instances,
                List.of(Stage.lightFrom(-1, 1, 1).withIntensity(4)),
                new Material(Painting.GGX, Surface.DEFAULT.withAlbedo(new Rgb(0.6f, 0.1f, 0.05f))),
                new Material(Painting.GGX, Surface.DEFAULT.withAlbedo(Rgb.grey(0.1f))));
        return frame.withScene(
                frame.scene().withEmitters(List.of(clouds)).withEnvironment(Environment.uniform(Rgb.grey(0.15f))));
    }

    private static Frame scene(String name) {
        return switch (name) {
            case "through one cloud" -> barsAmong(cloud(0.8f, -0.8f, Rgb.grey(0.8f), 1));
            case "between two clouds" ->
                barsAmong(
                        cloud(1.5f, 0.8f, new Rgb(0.3f, 0.5f, 0.9f), 2).withParticles(50),
                        cloud(-0.8f, -2, new Rgb(0.9f, 0.7f, 0.3f), 3));
            default ->
                barsAmong(cloud(0.8f, -0.8f, new Rgb(1, 0.4f, 0.1f), 4)
                        .with(fire -> fire.blend(Emitter.Blend.ADDITIVE).emission(0.4f)));
        };
    }

    /** Shown at 1/16 size, less shown at full size, byte by byte. */
    private static int[] error(Frame frame) {
        byte[] small = Stage.display(frame, 1).rgba();
        byte[] full = Stage.display(frame.withFullSizeParticles(true), 1).rgba();
        return IntStream.range(0, full.length)
                .filter(at -> at % 4 != 3)
                .map(at -> Byte.toUnsignedInt(small[at]) - Byte.toUnsignedInt(full[at]))
                .toArray();
    }

    private static double psnr(IntStream errors) {
        return 10
                * Math.log10(255.0
                        * 255
                        / errors.mapToDouble(error -> error * error).average().orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(strings = {"through one cloud", "between two clouds", "through a fire"})
    void aSixteenthOfTheSizeIsWithinFortyDecibels(String bars) {
        assertThat(psnr(Arrays.stream(error(scene(bars))))).isGreaterThan(40);
    }

    /** A GPU draws the colour and the moments apart. Under another name, Mesa takes that way too. */
    @Test
    void theGpusWayIsAsClose() throws Exception {
        ProcessBuilder renamed = Jvm.running(AsAGpu.class.getName());
        renamed.environment().put("force_gl_renderer", "A GPU");
        Jvm.assertSucceeds(renamed);
    }

    static final class AsAGpu {
        public static void main(String[] arguments) {
            try (RenderThread thread = Stage.THREAD) {
                assertThat(thread.<Boolean>call(Renderer::isSoftware)).isFalse();
                assertThat(psnr(Arrays.stream(error(scene("between two clouds")))))
                        .isGreaterThan(40);
            }
        }

        private AsAGpu() {}
    }

    /** Flicker is change that the full-size picture does not share. */
    @Test
    void theyDoNotFlickerAsTheCameraMoves() {
        Frame frame = scene("between two clouds").withSize(256, 256);
        int[] before = error(frame);
        for (int step = 1; step <= 5; step++) {
            int[] previous = before;
            int[] now = error(frame.withCamera(Stage.FRONT.withPosition(new Vec3(0.02f * step, 0.007f * step, 4))));
            assertThat(psnr(IntStream.range(0, now.length).map(at -> now[at] - previous[at])))
                    .isGreaterThan(40);
            before = now;
        }
    }

    @Test
    void aStillSpriteHasTheStatedAlphaAndTakesTheLightAroundIt() {
        Frame empty = Stage.frame(201, List.of(), List.of()).withFullSizeParticles(true);
        Emitter one = Emitter.STILL
                .withParticles(1)
                .withBox(new Box(Vec3.ZERO, Vec3.ZERO))
                .withSize(2)
                .withOpacity(0.5f);
        Frame frame = empty.withScene(empty.scene()
                .withEmitters(List.of(one))
                .withEnvironment(Environment.uniform(Rgb.WHITE).withBackground(Environment.Background.COLOR)));
        FloatImage picture = Stage.render(frame, 1);
        for (float radius : new float[] {0, 0.5f, 0.8f}) {
            assertThat(Stage.seenAt(new Vec3(radius, 0, 0), frame, picture).g())
                    .isCloseTo(0.8f * 0.5f * (float) Math.pow(1 - radius * radius, 2), within(0.006f));
        }
    }

    @Test
    void smokeBehindGlassIsHiddenAndSmokeBeforeItIsNot() {
        Material black = new Material(
                Painting.BLACK,
                Stage.CHALK
                        .surface()
                        .withAlbedo(Rgb.BLACK)
                        .withKind(Kind.TRANSPARENT)
                        .withOpacity(1));
        ToDoubleFunction<Float> seen = glassZ -> {
            Frame frame = Stage.frame(64, List.of(Stage.wall(0, new Vec3(0, 0, glassZ), 3)), List.of(), black);
            return Stage.render(
                            frame.withScene(frame.scene()
                                    .withEmitters(List.of(
                                            cloud(0.3f, -0.3f, Rgb.WHITE, 1).withEmission(1)))),
                            1)
                    .rgb(32, 32)
                    .g();
        };
        assertThat(seen.applyAsDouble(1f)).isLessThan(0.01);
        assertThat(seen.applyAsDouble(-1f)).isGreaterThan(0.5);
    }

    @Test
    void particlesAreAFunctionOfSeedAndTimeAndStayInTheirReach() {
        Emitter plume = Emitter.STILL.with(emitter ->
                emitter.lifetimeSeconds(3).velocity(new Vec3(0, 1, 0)).turbulence(0.5f));
        List<Particle> now = Particle.all(List.of(plume), 7.5f);
        assertThat(now)
                .isEqualTo(Particle.all(List.of(plume), 7.5f))
                .isNotEqualTo(Particle.all(List.of(plume), 7.6f))
                .isNotEqualTo(Particle.all(List.of(plume.withSeed(2)), 7.5f))
                .allMatch(particle -> plume.reach().distanceTo(particle.position()) == 0);
        assertThat(Particle.all(List.of(Emitter.STILL), 0)).isEqualTo(Particle.all(List.of(Emitter.STILL), 9));
    }
}
