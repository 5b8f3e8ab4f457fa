package org.lobesmith.renderer.geometry;

import org.joml.Vector3f;
import org.lobesmith.renderer.scene.Mesh;

/** How slowly a mesh's normals turn, which decides how finely they must be stored for a highlight to show no steps. */
public final class Curvature {
    /** Normals that differ by less than this, in radians, belong to one flat face. */
    private static final float FLAT = 1e-5f;

    private Curvature() {}

    /** The largest radius of any edge along which the normal turns; 0 for a mesh of flat faces. */
    public static float gentlestRadius(Mesh mesh) {
        int[] indices = mesh.indices();
        Vector3f a = new Vector3f();
        Vector3f b = new Vector3f();
        float gentlest = 0;
        for (int at = 0; at < indices.length; at++) {
            int from = indices[at];
            int to = indices[at % 3 == 2 ? at - 2 : at + 1];
            float turn = Topology.read(mesh.normals(), from, a).distance(Topology.read(mesh.normals(), to, b));
            if (turn > FLAT) {
                float length =
                        Topology.read(mesh.positions(), from, a).distance(Topology.read(mesh.positions(), to, b));
                gentlest = Math.max(gentlest, length / turn);
            }
        }
        return gentlest;
    }
}
