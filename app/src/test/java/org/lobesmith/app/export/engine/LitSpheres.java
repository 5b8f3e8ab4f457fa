package org.lobesmith.app.export.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lobesmith.app.export.Tables;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.image.ImageEncoder;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.Scene;
import org.lobesmith.renderer.scene.Transform;
import org.lobesmith.renderer.scene.Vec3;

/** The scene that each engine draws from an export, and the comparison of its picture with our own. */
final class LitSpheres {
    /** Ours is the picture at rest, since a moving one has simpler meshes. The engines supersample to match it. */
    static final int SIZE = 128;

    static final int SUPERSAMPLING = 4;
    static final int ENGINE_SIZE = SIZE * SUPERSAMPLING;
    static final int GLASS_SLOT = 40;

    /** From above and one side, so that world, view and tangent frames all differ. */
    static final Camera CAMERA = new Camera(new Vec3(2, 3, 9), Vec3.ZERO, 30);

    static final List<Instance> SPHERES = List.of(
            sphere(0, -1.15f, 1.15f),
            sphere(127, 1.15f, 1.15f),
            sphere(128, -1.15f, -1.15f),
            sphere(255, 1.15f, -1.15f));
    static final DirectionalLight KEY = DirectionalLight.of(new Vec3(0.3f, -0.5f, -1), new Rgb(1, 0.95f, 0.9f), 2.5f)
            .withShadows(false);
    static final DirectionalLight GRAZING = DirectionalLight.of(new Vec3(-1, 0.2f, 0.3f), new Rgb(0.4f, 0.6f, 1), 1.5f)
            .withShadows(false);

    private static final int SAMPLES = 32;
    private static final double LIMIT = 0.05;
    private static final RenderThread OURS = new RenderThread();

    private LitSpheres() {}

    private static Instance sphere(int slot, float x, float y) {
        return Instance.of(BuiltInMesh.SPHERE.geometry(), slot)
                .withTransform(Transform.IDENTITY.withPosition(new Vec3(x, y, 0)));
    }

    static FloatImage ourRender(List<Light> lights) {
        return ourRender(Tables.MIXED.table(), SPHERES, lights);
    }

    /** Glass over black is its highlight, plus its diffuse light dimmed by its opacity: a darker plastic. */
    static FloatImage ourGlass() {
        Material glass = Tables.MIXED.table().at(GLASS_SLOT);
        Material plastic = new Material(
                glass.lobe(),
                glass.surface()
                        .withAlbedo(
                                glass.surface().albedo().times(glass.surface().opacity())));
        return ourRender(
                MaterialTable.of(Map.of(0, plastic)),
                SPHERES.stream().map(sphere -> sphere.withSlot(0)).toList(),
                List.of(KEY));
    }

    private static FloatImage ourRender(MaterialTable table, List<Instance> spheres, List<Light> lights) {
        Frame frame = Frame.of(Scene.EMPTY.withInstances(spheres).withLights(lights), table, CAMERA, SIZE, SIZE)
                .withLook(Look.DEFAULT.withEffects(Set.of()))
                .withTransparentBackground(true);
        return OURS.call(renderer -> renderer.renderRadiance(frame, SAMPLES, Progress.IGNORED));
    }

    /** Holds each sphere to the limit, by the summed absolute difference over the sum of ours, without silhouettes. */
    static void assertAlike(String name, FloatImage engine, FloatImage ours) {
        save(name, engine);
        save(name + "-ours", ours);
        for (int quarter = 0; quarter < 4; quarter++) {
            double difference = 0;
            double total = 0;
            for (int y = quarter / 2 * SIZE / 2; y < (quarter / 2 + 1) * SIZE / 2; y++) {
                for (int x = quarter % 2 * SIZE / 2; x < (quarter % 2 + 1) * SIZE / 2; x++) {
                    for (int channel = 0; channel < 3 && inside(ours, x, y); channel++) {
                        int at = 4 * (y * SIZE + x) + channel;
                        difference += Math.abs(engine.rgba()[at] - ours.rgba()[at]);
                        total += ours.rgba()[at];
                    }
                }
            }
            System.out.printf(
                    "%s, slot %d: %.2f%%%n", name, SPHERES.get(quarter).slot(), 100 * difference / total);
            assertThat(total).as("our light on sphere %d", quarter).isGreaterThan(10);
            assertThat(difference / total)
                    .as("%s, sphere %d; the pictures are in target/engines", name, quarter)
                    .isLessThan(LIMIT);
        }
    }

    /** Under a uniform white environment, the gold sphere reflects about its specular colour where it faces us. */
    static void assertReflectsWhiteAsGold(FloatImage engine) {
        Rgb gold =
                Tint.METAL.specularColour(Tables.MIXED.table().at(0).surface().albedo());
        Rgb seen = engine.rgb(SIZE * 28 / 100, SIZE * 28 / 100);
        assertThat(new float[] {seen.r(), seen.g(), seen.b()})
                .containsExactly(new float[] {gold.r(), gold.g(), gold.b()}, within(0.3f));
        assertThat(seen.r()).isGreaterThan(1.8f * seen.b());
    }

    /** Averages an engine's picture down to {@link #SIZE}. */
    static FloatImage resolved(FloatImage large) {
        float[] rgba = new float[4 * SIZE * SIZE];
        for (int at = 0; at < large.rgba().length; at++) {
            int x = at / 4 % ENGINE_SIZE / SUPERSAMPLING;
            int y = at / 4 / ENGINE_SIZE / SUPERSAMPLING;
            rgba[4 * (y * SIZE + x) + at % 4] += large.rgba()[at] / (SUPERSAMPLING * SUPERSAMPLING);
        }
        return new FloatImage(SIZE, SIZE, rgba);
    }

    static void save(String name, FloatImage picture) {
        AtomicFile.write(
                Path.of("target", "engines", name + ".png"),
                ImageEncoder.png(Images.toSrgb(picture), ImageEncoder.Channels.RGB));
    }

    private static boolean inside(FloatImage ours, int x, int y) {
        return x > 0
                && y > 0
                && x < SIZE - 1
                && y < SIZE - 1
                && ours.alpha(x - 1, y) + ours.alpha(x + 1, y) + ours.alpha(x, y - 1) + ours.alpha(x, y + 1) > 3.999f;
    }
}
