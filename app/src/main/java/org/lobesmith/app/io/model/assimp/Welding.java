package org.lobesmith.app.io.model.assimp;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Merges equal vertices. meshoptimizer's hash table does it many times faster than Assimp's own step. */
final class Welding {
    private Welding() {}

    /** Also drops the vertices that no triangle uses. */
    static Triangles weld(Triangles mesh) {
        int[] ids = identify(
                mesh.indices(), mesh.vertexCount(), mesh.positions(), mesh.normals(), mesh.uvs(), mesh.colours());
        int[] sources = new int[Arrays.stream(ids).max().orElse(-1) + 1];
        for (int corner = 0; corner < ids.length; corner++) {
            sources[ids[corner]] = mesh.indices()[corner];
        }
        return mesh.select(sources, ids);
    }

    /** Gives each corner a number, counting from 0, that it shares with the corners whose attributes are equal. */
    static int[] identify(int[] indices, int vertices, float[]... attributes) {
        int stride = Arrays.stream(attributes)
                .mapToInt(values -> values.length / vertices)
                .sum();
        FloatBuffer interleaved = MemoryUtil.memAllocFloat(Math.multiplyExact(stride, vertices));
        IntBuffer corners = MemoryUtil.memAllocInt(indices.length).put(0, indices);
        IntBuffer remap = MemoryUtil.memAllocInt(vertices);
        try {
            int offset = 0;
            for (float[] values : attributes) {
                int width = values.length / vertices;
                for (int vertex = 0; vertex < vertices; vertex++) {
                    for (int at = 0; at < width; at++) {
                        // Adding zero turns -0 into 0, since vertices are compared by their bits.
                        interleaved.put(vertex * stride + offset + at, values[vertex * width + at] + 0f);
                    }
                }
                offset += width;
            }
            MeshOptimizer.nmeshopt_generateVertexRemap(
                    MemoryUtil.memAddress(remap),
                    MemoryUtil.memAddress(corners),
                    indices.length,
                    MemoryUtil.memAddress(interleaved),
                    vertices,
                    (long) Float.BYTES * stride);
            int[] ids = new int[indices.length];
            Arrays.setAll(ids, corner -> remap.get(indices[corner]));
            return ids;
        } finally {
            MemoryUtil.memFree(interleaved);
            MemoryUtil.memFree(corners);
            MemoryUtil.memFree(remap);
        }
    }
}
