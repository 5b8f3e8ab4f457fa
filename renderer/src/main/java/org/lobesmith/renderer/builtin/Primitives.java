package org.lobesmith.renderer.builtin;

import org.lobesmith.renderer.builtin.MeshBuilder.Patch;
import org.lobesmith.renderer.builtin.MeshBuilder.Vertex;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.Vec3;

/** The sphere, cube and plane, each two metres across. */
final class Primitives {
    private static final Vec3 X = new Vec3(1, 0, 0);
    private static final Vec3 Y = new Vec3(0, 1, 0);
    private static final Vec3 Z = new Vec3(0, 0, 1);

    private Primitives() {}

    static Mesh sphere() {
        return new MeshBuilder()
                .add(128, 64, (u, v) -> {
                    // The seam and the poles get exactly equal points, so that the mesh is closed.
                    double longitude = 2 * Math.PI * (u % 1 - 0.5);
                    double ring = v % 1 == 0 ? 0 : Math.sin(Math.PI * v);
                    Vec3 point = new Vec3(
                            (float) (ring * Math.sin(longitude)) + 0f,
                            (float) Math.cos(Math.PI * v),
                            (float) (ring * Math.cos(longitude)) + 0f);
                    return new Vertex(point, point, u, v);
                })
                .build();
    }

    static Mesh cube() {
        MeshBuilder cube = new MeshBuilder();
        for (int sign : new int[] {1, -1}) {
            cube.add(1, 1, square(Z.times(sign), X.times(sign), 1));
            cube.add(1, 1, square(X.times(sign), Z.times(-sign), 1));
            cube.add(1, 1, square(Y.times(sign), X, 1));
        }
        return cube.build();
    }

    static Mesh plane() {
        return new MeshBuilder().add(1, 1, square(Y, X, 0)).build();
    }

    private static Patch square(Vec3 normal, Vec3 right, float offset) {
        Vec3 down = right.cross(normal);
        return (u, v) ->
                new Vertex(normal.times(offset).plus(right.times(2 * u - 1)).plus(down.times(2 * v - 1)), normal, u, v);
    }
}
