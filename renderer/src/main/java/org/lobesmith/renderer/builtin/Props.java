package org.lobesmith.renderer.builtin;

import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.Vec3;

/** Turned shapes for dressing a scene. Each is two metres along its longest side, and centred on the origin. */
final class Props {
    private Props() {}

    /** Its edges are rounded, so that they catch a highlight. */
    static Mesh cylinder() {
        return turned(
                new Lathe()
                        .top(1)
                        .arc(0.98, 0.98, 0.02, 0, 90)
                        .arc(0.98, -0.98, 0.02, 90, 180)
                        .bottom(-1),
                96);
    }

    /** A shallow dish on a ring foot, from y = -0.3 to 0.3. */
    static Mesh bowl() {
        return turned(
                new Lathe()
                        .arc(0, 0.94, -1.14, 0, -55)
                        .arc(0.9625, 0.266, 0.035, -50, 120)
                        .arc(0, 0.94, 1.21, 125, 158)
                        .arc(0.468, -0.219, -0.04, 150, 90)
                        .arc(0.413, -0.285, 0.015, 90, 180)
                        .bottom(-0.3),
                64);
    }

    /** A round flask with a long, flared neck. It is a solid, so that as glass it has two layers and not four. */
    static Mesh vase() {
        return turned(
                new Lathe()
                        .top(1)
                        .arc(0.227, 0.97, 0.03, 0, 130)
                        .arc(0.52, 0.655, -0.4, 137, 90)
                        .arc(0.72, 0.5, -0.6, 90, 39)
                        .arc(0, -0.41, 0.56, 39, 150)
                        .arc(0.2925, -0.917, -0.025, 140, 90)
                        .arc(0.2475, -0.98, 0.02, 90, 180)
                        .bottom(-1),
                64);
    }

    private static Mesh turned(Lathe outline, int columns) {
        return outline.turn(new MeshBuilder(), new Vec3(0, 1, 0), columns).build();
    }
}
