package org.lobesmith.renderer.builtin;

import java.util.List;
import org.lobesmith.renderer.scene.Model;
import org.lobesmith.renderer.scene.Vec3;

/**
 * A ball of radius 1 about the origin, on a foot that reaches down to y = -1.3. A slanted channel parts its shell and
 * shows the turned core, and leaves the upper front whole, where a key light puts its highlight.
 */
final class ShaderBall {
    private static final Vec3 UP = new Vec3(0, 1, 0);
    private static final Vec3 AXIS = new Vec3(-0.5f, 0.85f, 0.12f).normalized();
    private static final double EDGE_RADIUS = 0.03;

    private ShaderBall() {}

    static Model model() {
        MeshBuilder shell = new MeshBuilder();
        cap(94).turn(shell, AXIS, 128);
        cap(59).turn(shell, AXIS.times(-1), 96);
        return new Model(List.of(
                shell.part("shell"),
                core().turn(new MeshBuilder(), AXIS, 96).part("core"),
                foot().turn(new MeshBuilder(), UP, 96).part("base")));
    }

    /** A slice of the ball, with a rounded edge and a flat cut. */
    private static Lathe cap(double degrees) {
        double x = (1 - EDGE_RADIUS) * Math.sin(Math.toRadians(degrees));
        double y = (1 - EDGE_RADIUS) * Math.cos(Math.toRadians(degrees));
        return new Lathe()
                .arc(0, 0, 1, 0, degrees)
                .arc(x, y, EDGE_RADIUS, degrees, 180)
                .bottom(y - EDGE_RADIUS);
    }

    /** A broad cove between two fine beads. */
    private static Lathe core() {
        return new Lathe()
                .top(-0.098)
                .arc(0.972, -0.12, 0.022, 0, 180)
                .arc(0.965, -0.292, -0.15, 180, 28)
                .arc(0.886, -0.445, 0.022, 28, 180)
                .bottom(-0.467);
    }

    /** A collar, a deep cove and a flat plinth. */
    private static Lathe foot() {
        return new Lathe()
                .top(-0.86)
                .arc(0.5, -0.89, 0.03, 0, 180)
                .arc(0.49, -1.04, -0.12, 180, 0)
                .arc(0.8, -1.18, 0.02, 0, 90)
                .arc(0.8, -1.28, 0.02, 90, 180)
                .bottom(-1.3);
    }
}
