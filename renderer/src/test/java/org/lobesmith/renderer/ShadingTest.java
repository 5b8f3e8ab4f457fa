package org.lobesmith.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.image.Srgb;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.RandomPaintings;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.Scene;
import org.lobesmith.renderer.scene.SpotLight;
import org.lobesmith.renderer.scene.Vec3;

/** The shipped shaders against the model on the CPU. */
class ShadingTest {
    private static final Vec3 KEY = new Vec3(-0.5f, 0.4f, 0.8f);
    private static final Light KEY_LIGHT = Stage.lightFrom(KEY.x(), KEY.y(), KEY.z());

    @ParameterizedTest
    @CsvSource({"1, 20", "2, 30", "3, 45", "4, 63"})
    void aPaintedSphereMatchesTheCpu(int seed, int roughnessId) {
        Material material = new Material(
                RandomPaintings.of(seed),
                Surface.DEFAULT
                        .withAlbedo(new Rgb(0.7f, 0.4f, 0.2f))
                        .withTint(new Tint(new Rgb(0.1f, 0.15f, 0.2f), 0.5f))
                        .withRoughnessId(roughnessId));
        Frame frame = Stage.frame(160, List.of(Stage.sphere(0)), List.of(KEY_LIGHT), material);
        assertThat(Stage.errorOnSphere(
                        frame, Stage.render(frame, 16), point -> Stage.shade(material, point, KEY, frame.camera())))
                .isLessThan(0.02);
    }

    @Test
    void cullingLosesNoneOfTheMostLightsThatASceneCanHold() {
        SplittableRandom random = new SplittableRandom(7);
        List<PointLight> bulbs = Stream.generate(() -> PointLight.of(
                        new Vec3(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1))
                                .normalized()
                                .times(1.25f),
                        0.45f,
                        new Rgb(random.nextFloat(), random.nextFloat(), random.nextFloat()),
                        0.01f))
                .limit(Scene.MAX_LIGHTS - 1)
                .toList();
        Frame frame = Stage.frame(
                96,
                List.of(Stage.sphere(0)),
                Stream.concat(bulbs.stream(), Stream.of(KEY_LIGHT)).toList(),
                Stage.CHALK);
        assertThat(Stage.errorOnSphere(frame, Stage.render(frame, 8), point -> {
                    Rgb sum = Rgb.grey(Math.max(0, KEY.normalized().dot(point)));
                    for (PointLight bulb : bulbs) {
                        Vec3 offset = bulb.position().minus(point);
                        double window = Math.max(0, 1 - Math.pow(offset.length() / bulb.range(), 4));
                        sum = sum.plus(bulb.color().times((float) (bulb.intensity()
                                * window
                                * window
                                * Math.max(0, offset.dot(point))
                                / Math.pow(offset.length(), 3))));
                    }
                    return sum.times(1 / (float) Math.PI);
                }))
                .isLessThan(0.01);
    }

    @Test
    void aSpotFadesBetweenItsCones() {
        SpotLight spot = SpotLight.of(new Vec3(0, 0, 1), new Vec3(0, 0, -1), 1000, Rgb.WHITE, 1)
                .withShadows(false);
        Frame frame = Stage.frame(255, List.of(Stage.wall(0, Vec3.ZERO, 2)), List.of(spot), Stage.CHALK);
        FloatImage picture = Stage.render(frame, 4);
        for (int degrees : new int[] {0, 15, 25, 33}) {
            double cosine = Math.cos(Math.toRadians(degrees));
            double outer = Math.cos(Math.toRadians(spot.outerDegrees()));
            double cone = Math.max(
                    0, Math.min(1, (cosine - outer) / (Math.cos(Math.toRadians(spot.innerDegrees())) - outer)));
            assertThat((double) Stage.seenAt(new Vec3((float) Math.tan(Math.toRadians(degrees)), 0, 0), frame, picture)
                            .g())
                    .isCloseTo(cone * cone * Math.pow(cosine, 3) / Math.PI, within(0.008));
        }
    }

    /** Each split of the word, and the wide one of a table that overflows. */
    @ParameterizedTest
    @CsvSource({"16, 256", "32, 128", "64, 64", "80, 256"})
    void everySlotComesThroughTheGBuffer(int lobes, int tints) {
        List<Painting> paintings = IntStream.range(0, lobes)
                .mapToObj(lobe -> Painting.of((x, y) -> new Rgb(1, (lobe + 1f) / lobes, 0)))
                .toList();
        List<Instance> squares = new ArrayList<>();
        Material[] materials = new Material[MaterialTable.SLOTS];
        for (int slot = 0; slot < materials.length; slot++) {
            squares.add(Stage.wall(slot, centreOf(slot), 0.0625f));
            materials[slot] = new Material(
                    paintings.get(slot * 7 % lobes),
                    Surface.DEFAULT
                            .withTint(new Tint(Rgb.grey((slot % tints + 1f) / tints), 0))
                            .withRoughnessId(slot * 5 % 64));
        }
        Frame frame = Stage.frame(96, squares, List.of(Stage.lightFrom(0, 0, 1)), materials);
        FloatImage colours = Stage.render(frame.withView(View.SPECULAR_COLOR), 1);
        FloatImage roughness = Stage.render(frame.withView(View.ROUGHNESS), 1);
        FloatImage highlights = Stage.render(frame.withView(View.SPECULAR_LIGHT), 16);
        ByteImage slots = Stage.display(frame.withView(View.SLOT), 1);
        for (int slot = 0; slot < materials.length; slot++) {
            Surface surface = materials[slot].surface();
            Rgb highlight = Stage.seenAt(centreOf(slot), frame, highlights);
            assertThat(Stage.seenAt(centreOf(slot), frame, colours).r())
                    .isCloseTo(surface.tint().rgb().r(), within(0.001f));
            assertThat(Stage.seenAt(centreOf(slot), frame, roughness).r())
                    .isCloseTo(RoughnessTable.DEFAULT.roughness(surface.roughnessId()), within(0.001f));
            assertThat(highlight.g() / highlight.r())
                    .as("the lobe of slot %d", slot)
                    .isCloseTo(materials[slot].lobe().texel(128, 128).g(), within(0.5f / lobes));
        }
        IntBuffer shown = ByteBuffer.wrap(slots.rgba()).asIntBuffer();
        assertThat(IntStream.range(0, shown.capacity())
                        .map(shown::get)
                        .distinct()
                        .count())
                .as("colours, with the background's")
                .isEqualTo(257);
    }

    private static Vec3 centreOf(int slot) {
        int row = slot / 16;
        return new Vec3((slot % 16 - 7.5f) / 8, (row - 7.5f) / 8, 0);
    }

    @Test
    void anEmptySlotIsMagenta() {
        Frame frame = Stage.frame(16, List.of(Stage.sphere(9)), List.of()).withView(View.ALBEDO);
        assertThat(Stage.render(frame, 1).rgb(8, 8)).isEqualTo(new Rgb(1, 0, 1));
    }

    @ParameterizedTest
    @CsvSource({"UPRIGHT, 1", "UPRIGHT, -1", "SCREEN, -1", "UV, 1"})
    void aLetterIsUprightOnASphereEvenIfMirrored(Orientation orientation, float scaleX) {
        Frame frame = Stage.frame(
                200,
                List.of(Stage.place(BuiltInMesh.SPHERE, 0, Vec3.ZERO, new Vec3(scaleX, 1, 1))),
                List.of(Stage.lightFrom(0, 0, 1)),
                new Material(Stage.LETTER, Stage.METAL.withRoughnessId(30).withOrientation(orientation)));
        FloatImage picture = Stage.render(frame, 1);
        assertReadsAsF((x, y) -> Stage.seenAt(new Vec3(0.44f * x, 0.44f * y, 1).normalized(), frame, picture));
    }

    @Test
    void aLetterIsUprightOnAFlatFloor() {
        Frame frame = Stage.frame(
                        200,
                        List.of(Stage.place(BuiltInMesh.PLANE, 0, Vec3.ZERO, Vec3.all(9))),
                        List.of(PointLight.of(new Vec3(0, 2, 0), 50, Rgb.WHITE, 4)),
                        new Material(Stage.LETTER, Stage.METAL.withRoughnessId(30)))
                .withCamera(new Camera(new Vec3(0, 2, 0.001f), Vec3.ZERO, 45));
        FloatImage picture = Stage.render(frame, 1);
        assertReadsAsF((x, y) -> Stage.seenAt(new Vec3(1.14f * x, 0, -1.14f * y), frame, picture));
    }

    private static void assertReadsAsF(Painting.Shape seen) {
        assertThat(seen.at(0.28f, 0.4f).g()).as("the top bar").isGreaterThan(0.2f);
        assertThat(seen.at(-0.3f, -0.38f).g()).as("the stem").isGreaterThan(0.2f);
        assertThat(seen.at(0.05f, 0).g()).as("the middle bar").isGreaterThan(0.2f);
        assertThat(seen.at(0.28f, -0.38f).g()).as("the empty corner").isZero();
        assertThat(seen.at(0.3f, 0.2f).g()).as("between the bars").isZero();
    }

    @Test
    void theToneMapKeepsHueAndLeavesMidtonesAlone() {
        Frame frame = Stage.frame(4, List.of(), List.of());
        assertThat(Stage.display(Stage.under(Environment.uniform(Rgb.grey(Srgb.toLinear(128 / 255f))), frame), 1)
                        .channel(1, 1, 0))
                .isEqualTo(128);
        ByteImage bright = Stage.display(Stage.under(Environment.uniform(new Rgb(8, 4, 0)), frame), 1);
        float[] shown = new float[3];
        for (int channel = 0; channel < 3; channel++) {
            shown[channel] = Srgb.toLinear(bright.channel(1, 1, channel) / 255f);
        }
        assertThat((shown[1] - shown[2]) / (shown[0] - shown[2])).isCloseTo(0.5f, within(0.02f));
    }
}
