package org.lobesmith.renderer.builtin;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.Vec3;

/** Measures a mesh with rays. */
record Triangles(List<Vector3f> corners) {
    static Triangles of(Mesh mesh) {
        return new Triangles(IntStream.of(mesh.indices())
                .mapToObj(index -> read(mesh.positions(), index).toJoml())
                .toList());
    }

    static Vec3 read(float[] triples, int index) {
        return new Vec3(triples[3 * index], triples[3 * index + 1], triples[3 * index + 2]);
    }

    /** The distances along a ray to each triangle that it meets, nearest first. */
    double[] hits(Vec3 from, Vec3 direction) {
        Vector3f origin = from.toJoml();
        Vector3f unit = direction.normalized().toJoml();
        return IntStream.range(0, corners.size() / 3)
                .mapToDouble(at -> Intersectionf.intersectRayTriangle(
                        origin, unit, corners.get(3 * at), corners.get(3 * at + 1), corners.get(3 * at + 2), 1e-14f))
                .filter(distance -> distance > 0)
                .sorted()
                .toArray();
    }
}
