package org.lobesmith.renderer.geometry;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Vector3f;
import org.lobesmith.renderer.sampling.Hashing;
import org.lobesmith.renderer.scene.Mesh;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/**
 * A mesh's triangles, wound to agree with its normals.
 *
 * @param solid whether they enclose a volume and face outwards, so that from outside no back face can show
 */
public record Topology(IntBuffer triangles, boolean solid) {

    public static Topology of(Mesh mesh) {
        int[] triangles = mesh.indices().clone();
        Vector3f centre = mesh.bounds().centre().toJoml();
        Vector3f a = new Vector3f();
        Vector3f b = new Vector3f();
        Vector3f c = new Vector3f();
        double volume = 0;
        double agreement = 0;
        for (int at = 0; at < triangles.length; at += 3) {
            read(mesh.positions(), triangles[at], a);
            Vector3f face = read(mesh.positions(), triangles[at + 1], b)
                    .sub(a)
                    .cross(read(mesh.positions(), triangles[at + 2], c).sub(a));
            volume += face.dot(a.sub(centre));
            agreement += face.dot(read(mesh.normals(), triangles[at], c));
        }
        if (agreement < 0) {
            for (int at = 0; at < triangles.length; at += 3) {
                triangles[at] = mesh.indices()[at + 1];
                triangles[at + 1] = mesh.indices()[at];
            }
            volume = -volume;
        }
        return new Topology(IntBuffer.wrap(triangles), volume > 0 && isClosed(mesh));
    }

    static Vector3f read(float[] triples, int index, Vector3f into) {
        return into.set(triples[3 * index], triples[3 * index + 1], triples[3 * index + 2]);
    }

    /** In a closed mesh every edge is walked once each way, so hashes of the two ways cancel. */
    private static boolean isClosed(Mesh mesh) {
        FloatBuffer positions =
                MemoryUtil.memAllocFloat(mesh.positions().length).put(0, mesh.positions());
        IntBuffer welded = MemoryUtil.memAllocInt(mesh.vertexCount());
        MeshOptimizer.meshopt_generatePositionRemap(welded, positions, mesh.vertexCount(), 3L * Float.BYTES);
        int[] indices = mesh.indices();
        long balance = 0;
        for (int at = 0; at < indices.length; at++) {
            long from = welded.get(indices[at]);
            long to = welded.get(indices[at % 3 == 2 ? at - 2 : at + 1]);
            balance += Hashing.mix(from << 32 | to) - Hashing.mix(to << 32 | from);
        }
        MemoryUtil.memFree(positions);
        MemoryUtil.memFree(welded);
        return balance == 0;
    }
}
