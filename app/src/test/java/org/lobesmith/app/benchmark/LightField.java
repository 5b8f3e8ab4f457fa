package org.lobesmith.app.benchmark;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.Scene;
import org.lobesmith.renderer.scene.Transform;
import org.lobesmith.renderer.scene.Vec3;

/** The benchmark scenes: 256 balls of 256 materials on a floor, under a spiral of small lights, and perhaps in smoke. */
final class LightField {
    static final float HALF_FLOOR = 12;

    private static final int SIDE = 16;
    private static final float SPACING = 1.4f;
    private static final Camera CAMERA = new Camera(new Vec3(0, 12, 16), Vec3.ZERO, 45);
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    private static final Emitter SMOKE = Emitter.STILL.with(emitter -> emitter.particles(2000)
            .box(new Box(new Vec3(-8, 0, -8), new Vec3(8, 4, 8)))
            .size(2));

    private LightField() {}

    /** The floor is the last instance. */
    static Frame frame(int lights, boolean smoke, int width, int height) {
        Mesh ball = ball(32, 32);
        List<Instance> instances = new ArrayList<>();
        for (int slot = 0; slot < SIDE * SIDE; slot++) {
            int row = slot / SIDE;
            Vec3 position = new Vec3(SPACING * (slot % SIDE - 7.5f), 0.5f, SPACING * (row - 7.5f));
            instances.add(Instance.of(ball, slot).withTransform(new Transform(position, Vec3.ZERO, Vec3.all(0.5f))));
        }
        instances.add(Instance.of(BuiltInMesh.PLANE.geometry(), 0)
                .withTransform(Transform.IDENTITY.withScale(Vec3.all(HALF_FLOOR))));
        Scene scene = Scene.EMPTY
                .withInstances(instances)
                .withLights(IntStream.range(0, lights)
                        .mapToObj(at -> light(at, lights))
                        .toList())
                .withEmitters(smoke ? List.of(SMOKE) : List.of());
        return Frame.of(scene, materials(), CAMERA, width, height);
    }

    private static Light light(int index, int count) {
        double radius = 11 * Math.sqrt((index + 0.5) / count);
        Vec3 position = new Vec3((float) (radius * Math.cos(index * GOLDEN_ANGLE)), 1.3f, (float)
                (radius * Math.sin(index * GOLDEN_ANGLE)));
        Random random = new Random(index * 7919L);
        return PointLight.of(position, 3, pastel(random), 150f / count);
    }

    private static MaterialTable materials() {
        List<Painting> lobes = List.of(LobePreset.GGX, LobePreset.RING, LobePreset.BRUSHED, LobePreset.STAR).stream()
                .map(preset -> preset.paint(Map.of()))
                .toList();
        Random random = new Random(1);
        Map<Integer, Material> slots = new HashMap<>();
        for (int slot = 0; slot < MaterialTable.SLOTS; slot++) {
            Surface surface = Surface.DEFAULT.withAlbedo(pastel(random)).withRoughnessId(10 + random.nextInt(46));
            slots.put(slot, new Material(lobes.get(slot % lobes.size()), surface));
        }
        return MaterialTable.of(slots);
    }

    private static Rgb pastel(Random random) {
        return new Rgb(random.nextFloat(0.2f, 0.9f), random.nextFloat(0.2f, 0.9f), random.nextFloat(0.2f, 0.9f));
    }

    /** A unit sphere of {@code 2 * columns * (rows - 1)} triangles. */
    static Mesh ball(int columns, int rows) {
        int stride = columns + 1;
        float[] positions = new float[3 * stride * (rows + 1)];
        float[] uvs = new float[2 * stride * (rows + 1)];
        IntStream.Builder indices = IntStream.builder();
        for (int row = 0, at = 0; row <= rows; row++) {
            double ring = row % rows == 0 ? 0 : Math.sin(Math.PI * row / rows);
            for (int column = 0; column <= columns; column++, at++) {
                double longitude = 2 * Math.PI * (column % columns) / columns;
                positions[3 * at] = (float) (ring * Math.sin(longitude)) + 0f;
                positions[3 * at + 1] = (float) Math.cos(Math.PI * row / rows);
                positions[3 * at + 2] = (float) (ring * Math.cos(longitude)) + 0f;
                uvs[2 * at] = (float) column / columns;
                uvs[2 * at + 1] = (float) row / rows;
                if (column < columns && row > 0 && row < rows) {
                    indices.add(at).add(at + stride).add(at + 1);
                    indices.add(at).add(at + 1).add(at + 1 - stride);
                }
            }
        }
        return new Mesh(positions, positions, uvs, null, indices.build().toArray());
    }
}
