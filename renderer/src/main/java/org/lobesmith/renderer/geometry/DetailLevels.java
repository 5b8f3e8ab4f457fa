package org.lobesmith.renderer.geometry;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.scene.Mesh;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/**
 * Ever coarser versions of a mesh over the same vertices, each in vertex-cache order.
 *
 * @param indices the triangles of every level, one level after another
 */
public record DetailLevels(IntBuffer indices, List<Level> levels) {
    private static final int FEWEST_TRIANGLES = 48;

    /** Small meshes can afford close steps, each cut from the original. Large ones are cut from the level before. */
    private static final int SMALL_MESH_TRIANGLES = 5000;

    /** What an error in a normal, a UV or a colour costs, as a share of the mesh's size. Highlights need the normals. */
    private static final float NORMAL_WEIGHT = 0.25f;

    private static final float UV_WEIGHT = 0.5f;
    private static final float COLOUR_WEIGHT = 0.1f;

    /** A run of indices, and how far it strays from the original, in the mesh's units. */
    public record Level(int firstIndex, int indexCount, float error) {}

    public static DetailLevels of(Mesh mesh, int[] triangles, boolean keepUvs) {
        List<ForkJoinTask<int[]>> runs = new ArrayList<>();
        List<Level> levels = new ArrayList<>();
        try (Simplifier simplifier = new Simplifier(mesh, keepUvs ? mesh.uvs() : null)) {
            int[] source = triangles;
            float sourceError = 0;
            int[] current = triangles;
            float error = 0;
            int total = 0;
            while (true) {
                runs.add(inCacheOrder(current, mesh.vertexCount()));
                levels.add(new Level(total, current.length, error));
                total += current.length;
                if (current.length < 3 * FEWEST_TRIANGLES) {
                    break;
                }
                if (source.length > 3 * SMALL_MESH_TRIANGLES) {
                    source = current;
                    sourceError = error;
                }
                float ratio = current.length > 3 * SMALL_MESH_TRIANGLES ? 0.4f : 0.7f;
                int[] coarser = simplifier.simplify(source, (int) (current.length * ratio));
                if (coarser.length == 0 || coarser.length > 0.9 * current.length) {
                    break;
                }
                current = coarser;
                error = Math.max(error, sourceError + simplifier.lastError());
            }
            IntBuffer indices = IntBuffer.allocate(total);
            runs.forEach(run -> indices.put(run.join()));
            return new DetailLevels(indices, List.copyOf(levels));
        }
    }

    /** Reorders a level on another core, while the next is cut. */
    private static ForkJoinTask<int[]> inCacheOrder(int[] triangles, int vertices) {
        return ForkJoinTask.adapt(() -> {
                    IntBuffer indices = MemoryUtil.memAllocInt(triangles.length).put(0, triangles);
                    MeshOptimizer.meshopt_optimizeVertexCache(indices, indices, vertices);
                    int[] ordered = new int[triangles.length];
                    indices.get(0, ordered);
                    MemoryUtil.memFree(indices);
                    return ordered;
                })
                .fork();
    }

    /** Holds the native copies that meshoptimizer reads. */
    private static final class Simplifier implements AutoCloseable {
        private final int vertices;
        private final float size;
        private final FloatBuffer positions;
        private final FloatBuffer attributes;
        private final FloatBuffer weights = MemoryUtil.memAllocFloat(9);
        private final FloatBuffer error = MemoryUtil.memAllocFloat(1);
        private final IntBuffer input;
        private final IntBuffer output;

        Simplifier(Mesh mesh, float @Nullable [] uvs) {
            vertices = mesh.vertexCount();
            size = mesh.bounds().longestSide();
            positions = MemoryUtil.memAllocFloat(3 * vertices).put(0, mesh.positions());
            input = MemoryUtil.memAllocInt(mesh.indices().length);
            output = MemoryUtil.memAllocInt(mesh.indices().length);
            int stride = 3 + (uvs == null ? 0 : 2) + (mesh.colours() == null ? 0 : 4);
            attributes = MemoryUtil.memAllocFloat(stride * vertices);
            interleave(mesh.normals(), NORMAL_WEIGHT, stride);
            interleave(uvs, UV_WEIGHT, stride);
            interleave(mesh.colours(), COLOUR_WEIGHT, stride);
            weights.flip();
        }

        private void interleave(float @Nullable [] values, float weight, int stride) {
            for (int component = 0; values != null && component < values.length / vertices; component++) {
                int components = values.length / vertices;
                for (int vertex = 0; vertex < vertices; vertex++) {
                    attributes.put(vertex * stride + weights.position(), values[vertex * components + component]);
                }
                weights.put(weight);
            }
        }

        int[] simplify(int[] triangles, int indexCount) {
            input.clear().put(triangles).flip();
            long kept = MeshOptimizer.meshopt_simplifyWithAttributes(
                    output.clear().limit(triangles.length),
                    input,
                    positions,
                    vertices,
                    3L * Float.BYTES,
                    attributes,
                    (long) weights.remaining() * Float.BYTES,
                    weights,
                    null,
                    indexCount,
                    1,
                    // Without the second flag, even the smallest level costs as much as all the vertices do.
                    MeshOptimizer.meshopt_SimplifyLockBorder | MeshOptimizer.meshopt_SimplifySparse,
                    error);
            int[] indices = new int[(int) kept];
            output.get(0, indices);
            return indices;
        }

        float lastError() {
            return error.get(0) * size;
        }

        @Override
        public void close() {
            Stream.of(positions, attributes, weights, error, input, output).forEach(MemoryUtil::memFree);
        }
    }
}
