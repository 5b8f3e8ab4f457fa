package org.lobesmith.renderer.geometry;

import org.joml.Vector3f;
import org.lobesmith.renderer.scene.Mesh;

/** The direction of increasing u at each vertex, after Lengyel 2001. */
public final class Tangents {
    private Tangents() {}

    /** Returns XYZW per vertex. W is 1 where {@code cross(normal, tangent)} points up the map, and -1 where it is mirrored. */
    public static float[] of(Mesh mesh, float[] uvs) {
        float[] tangents = new float[4 * mesh.vertexCount()];
        int[] indices = mesh.indices();
        Vector3f origin = new Vector3f();
        Vector3f first = new Vector3f();
        Vector3f second = new Vector3f();
        Vector3f tangent = new Vector3f();
        for (int at = 0; at < indices.length; at += 3) {
            int a = indices[at];
            int b = indices[at + 1];
            int c = indices[at + 2];
            Topology.read(mesh.positions(), a, origin);
            Topology.read(mesh.positions(), b, first).sub(origin);
            Topology.read(mesh.positions(), c, second).sub(origin);
            float firstV = uvs[2 * b + 1] - uvs[2 * a + 1];
            float secondV = uvs[2 * c + 1] - uvs[2 * a + 1];
            float winding = Math.signum((uvs[2 * b] - uvs[2 * a]) * secondV - (uvs[2 * c] - uvs[2 * a]) * firstV);
            first.mul(secondV * winding, tangent).fma(-firstV * winding, second);
            // v runs down the map, so an unmirrored triangle winds clockwise in UV.
            float handedness = -winding * first.cross(second).dot(Topology.read(mesh.normals(), a, origin));
            for (int corner = at; corner < at + 3; corner++) {
                tangents[4 * indices[corner]] += tangent.x;
                tangents[4 * indices[corner] + 1] += tangent.y;
                tangents[4 * indices[corner] + 2] += tangent.z;
                tangents[4 * indices[corner] + 3] += handedness;
            }
        }
        for (int at = 0; at < tangents.length; at += 4) {
            tangent.set(tangents[at], tangents[at + 1], tangents[at + 2]).normalize();
            for (int axis = 0; axis < 3; axis++) {
                tangents[at + axis] = tangent.isFinite() ? tangent.get(axis) : 0;
            }
            tangents[at + 3] = tangents[at + 3] < 0 ? -1 : 1;
        }
        return tangents;
    }
}
