package org.lobesmith.renderer.builtin;

import static org.lobesmith.renderer.builtin.Curves.hump;
import static org.lobesmith.renderer.builtin.Curves.smoothstep;
import static org.lobesmith.renderer.builtin.Curves.square;

import org.joml.Vector3f;
import org.lobesmith.renderer.scene.Vec3;

/** A shell of an ear, thin enough for light to pass, in the millimetres of the {@link Figure}. */
final class Ear {
    static final int COLUMNS = 40;
    static final int ROWS = 40;

    private static final float THICKNESS = 2.4f;

    private Ear() {}

    /**
     * A point of the shell. Columns run round it; rows run from the bowl out over the rim, and back in behind.
     *
     * @param side 1 for the ear at +X, or -1
     */
    static Vec3 at(int side, int column, int row) {
        double angle = side * 2 * Math.PI * column / COLUMNS;
        double over = Math.PI * row / ROWS;
        float out = row % ROWS == 0 ? 0 : (float) Math.sin(over);
        float back = (float) Math.cos(angle);
        float up = (float) Math.sin(angle);
        // The front edge is not free: it curls into the cheek.
        float free = smoothstep(-1.1f, 0.1f, back + 0.15f * up);
        float bowl = -6.5f * hump(square(out / 0.8f));
        float fold = 1.6f * hump(square((out - 0.6f) / 0.25f)) * free;
        float rim = 3 * smoothstep(0.76f, 1, out) * smoothstep(-1.1f, -0.3f, up) * free;
        // 1 on the outer face and -1 behind, rounded over the rim.
        float face = (float) Math.tanh(5 * Math.cos(over));
        // The back thickens towards the head, which seats the ear.
        float root = (1 - face) / 2 * (6 * hump(square(out / 0.85f)) + 9 * out * (1 - free));
        Vector3f point = new Vector3f(
                        bowl + fold + rim - 3 * out * (1 - free) + face * THICKNESS / 2 - root,
                        out * (26 * up + 2),
                        -out * (back * (16 + 2.5f * up) + 2))
                .rotateX(-0.24f)
                .rotateY(-0.55f)
                .rotateZ(-0.14f)
                .add(74.5f, -16, -5);
        return new Vec3(side * point.x, point.y, point.z);
    }
}
