package org.lobesmith.renderer.builtin;

import java.util.List;
import org.lobesmith.renderer.scene.Model;
import org.lobesmith.renderer.scene.Vec3;

/** A life-size bust that stands on the origin and looks along +Z. */
final class Bust {
    private static final int COLUMNS = 128;

    /** How wide a column is at the nose, as a share of the mean. */
    private static final double FRONT_SPACING = 0.26;

    /** Where the figure's own origin lies, in millimetres. */
    private static final Vec3 BETWEEN_THE_EARS = new Vec3(0, 340, 20);

    private Bust() {}

    static Model model() {
        List<Figure.Ring> rings = Figure.rings();
        MeshBuilder figure = new MeshBuilder()
                .addTube(COLUMNS, rings.size() - 1, (column, row) -> placed(carved(rings.get(row), column)));
        for (int side : new int[] {1, -1}) {
            figure.addTube(Ear.COLUMNS, Ear.ROWS, (column, row) -> placed(Ear.at(side, column, row)));
        }
        MeshBuilder base = socle().turn(new MeshBuilder(), new Vec3(0, 1, 0), 64);
        return new Model(List.of(figure.part("figure"), base.part("base")));
    }

    /** Takes a point in the figure's millimetres to the model's metres. */
    static Vec3 placed(Vec3 millimetres) {
        return millimetres.plus(BETWEEN_THE_EARS).times(0.001f);
    }

    private static Vec3 carved(Figure.Ring ring, int column) {
        double even = 2.0 * column / COLUMNS - 1;
        double angle = Math.PI * even * (FRONT_SPACING + (1 - FRONT_SPACING) * even * even);
        Vec3 plain = ring.at((float) Math.sin(angle), (float) Math.cos(angle));
        float facing = Curves.smoothstep(20, 50, plain.z());
        return facing == 0 ? plain : plain.plus(new Vec3(0, 0, facing * Face.relief(plain.x(), plain.y())));
    }

    private static Lathe socle() {
        return new Lathe()
                .top(0.07)
                .arc(0.046, 0.064, 0.006, 0, 180)
                .arc(0.046, 0.046, -0.012, 180, 90)
                .arc(0.064, 0.046, -0.03, 90, 0)
                .arc(0.072, 0.013, 0.003, 0, 90)
                .arc(0.072, 0.003, 0.003, 90, 180)
                .bottom(0);
    }
}
