package org.lobesmith.renderer.particles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Vec3;

/**
 * Particles sorted from far to near, and cut where that leaves each slab the least variance in depth. One Gaussian
 * cannot stand for two clouds with a gap between them; a Gaussian per slab can.
 */
public record DepthSlabs(List<Particle> sorted, List<Slab> slabs) {
    /** Shaders keep a number for each slab in a vec3. */
    public static final int COUNT = 3;

    private static final int ITERATIONS = 8;

    /** A run of the sorted particles, with the depths of its farthest and nearest. It may be empty. */
    public record Slab(int first, int count, float far, float near) {}

    /** Leaves out the particles behind the camera. */
    public static DepthSlabs of(List<Particle> particles, Camera camera) {
        Vec3 forward = camera.forward();
        long[] keys = new long[particles.size()];
        int count = 0;
        for (int index = 0; index < particles.size(); index++) {
            float depth =
                    particles.get(index).position().minus(camera.position()).dot(forward);
            if (depth > 0) {
                // Positive floats sort as their bits do.
                keys[count++] = (long) Float.floatToRawIntBits(depth) << 32 | index;
            }
        }
        Arrays.sort(keys, 0, count);
        List<Particle> sorted = new ArrayList<>(count);
        float[] depths = new float[count];
        for (int rank = 0; rank < count; rank++) {
            long key = keys[count - 1 - rank];
            sorted.add(particles.get((int) key));
            depths[rank] = Float.intBitsToFloat((int) (key >>> 32));
        }
        return new DepthSlabs(sorted, count == 0 ? List.of() : cluster(depths));
    }

    /** Lloyd's k-means, in one dimension. */
    private static List<Slab> cluster(float[] depths) {
        float far = depths[0];
        float near = depths[depths.length - 1];
        double[] centres = IntStream.range(0, COUNT)
                .mapToDouble(slab -> far + (near - far) * (slab + 0.5) / COUNT)
                .toArray();
        List<Slab> slabs = new ArrayList<>();
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {
            slabs.clear();
            int next = 0;
            for (int slab = 0; slab < COUNT; slab++) {
                double boundary = slab == COUNT - 1 ? 0 : (centres[slab] + centres[slab + 1]) / 2;
                int first = next;
                double sum = 0;
                while (next < depths.length && depths[next] >= boundary) {
                    sum += depths[next++];
                }
                boolean empty = next == first;
                centres[slab] = empty ? centres[slab] : sum / (next - first);
                slabs.add(new Slab(first, next - first, empty ? 0 : depths[first], empty ? 0 : depths[next - 1]));
            }
        }
        return List.copyOf(slabs);
    }
}
