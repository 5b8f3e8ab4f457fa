package org.lobesmith.renderer.builtin;

import java.util.List;
import org.lobesmith.renderer.scene.Vec3;

/** The skull of the {@link Figure} as a distance from its middle in each direction, for laying hair over it. */
final class Scalp {
    private static final Vec3 MIDDLE = new Vec3(0, 20, -5);
    private static final int SLICES = 48;
    private static final int STEPS = 48;

    /** By the angle round the vertical, from the front to the back, and then by the angle from straight up. */
    private final float[][] radii = new float[SLICES + 1][STEPS + 1];

    Scalp() {
        List<Figure.Ring> rings = Figure.rings();
        for (int slice = 0; slice <= SLICES; slice++) {
            measure(rings, Math.PI * slice / SLICES, radii[slice]);
        }
    }

    /** The point that lies a height above the skin, on the line from the middle of the skull through another. */
    Vec3 above(Vec3 near, float height) {
        Vec3 direction = near.minus(MIDDLE).normalized();
        float slice = (float) (Math.atan2(Math.abs(direction.x()), direction.z()) / Math.PI * SLICES);
        float step = (float) (fromTop(direction) / Math.PI * STEPS);
        int column = Math.min(SLICES - 1, (int) slice);
        int row = Math.min(STEPS - 1, (int) step);
        float radius = Curves.mix(
                Curves.mix(radii[column][row], radii[column][row + 1], step - row),
                Curves.mix(radii[column + 1][row], radii[column + 1][row + 1], step - row),
                slice - column);
        return MIDDLE.plus(direction.times(radius + height));
    }

    /** Walks down the figure's outline in one upright half plane. */
    private static void measure(List<Figure.Ring> rings, double azimuth, float[] radii) {
        Vec3 across = new Vec3((float) Math.cos(azimuth), 0, (float) -Math.sin(azimuth));
        int step = 0;
        float lastAngle = 0;
        float lastRadius = 0;
        for (int row = 0; row < rings.size(); row += 2) {
            Vec3 point = crossing(rings.get(row), across);
            float angle = (float) (fromTop(point) / Math.PI * STEPS);
            for (; step <= angle; step++) {
                radii[step] = row == 0
                        ? point.length()
                        : Curves.mix(lastRadius, point.length(), (step - lastAngle) / (angle - lastAngle));
            }
            lastAngle = angle;
            lastRadius = point.length();
        }
    }

    private static Vec3 crossing(Figure.Ring ring, Vec3 across) {
        float front = 1;
        float back = -1;
        Vec3 point = Vec3.ZERO;
        for (int halving = 0; halving < 14; halving++) {
            float cos = (front + back) / 2;
            point = ring.at((float) Math.sqrt(1 - cos * cos), cos).minus(MIDDLE);
            if (point.dot(across) < 0) {
                front = cos;
            } else {
                back = cos;
            }
        }
        return point;
    }

    private static double fromTop(Vec3 offset) {
        return Math.atan2(Math.sqrt(offset.x() * offset.x() + offset.z() * offset.z()), offset.y());
    }
}
