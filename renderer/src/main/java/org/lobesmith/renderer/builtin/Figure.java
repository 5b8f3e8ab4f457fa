package org.lobesmith.renderer.builtin;

import java.util.ArrayList;
import java.util.List;
import org.lobesmith.renderer.scene.Vec3;

/**
 * The bust's head, neck and shoulders before any features: one smooth surface lofted through a stack of rings.
 * Sizes are in millimetres, from the point between the ears at the height of the eyes; the face looks along +Z.
 */
final class Figure {
    /**
     * A cross-section, tilted so that it joins a point of the front profile to one of the back.
     *
     * @param fullness how much blunter than an ellipse its front is; less than 0 is sharper
     * @param lift how far its sides rise out of its plane
     */
    record Ring(float frontY, float frontZ, float backY, float backZ, float halfWidth, float fullness, float lift) {

        /** The point at an angle from the front, given by its sine and cosine. */
        Vec3 at(float sin, float cos) {
            float forward = (1 + cos) / 2;
            return new Vec3(
                    halfWidth * sin * (1 + fullness * cos * forward),
                    Curves.mix(backY, frontY, forward) + lift * sin * sin,
                    Curves.mix(backZ, frontZ, forward));
        }

        private float[] values() {
            return new float[] {frontY, frontZ, backY, backZ, halfWidth, fullness, lift};
        }
    }

    /** A control ring of the spline, and how many rows of the mesh lie between it and the next. */
    private record Control(int rows, Ring ring) {}

    private static final List<Control> CONTROLS = List.of(
            control(4, 113, -5, 113, -5, 0, 0, 0), // crown
            control(4, 107, 34, 107, -44, 29, 0, 0),
            control(5, 89, 67, 89, -76, 54, 0, 0),
            control(9, 60, 86, 61, -96, 68, 0.05f, 0), // forehead
            control(24, 28, 93, 30, -102, 73, 0.12f, 0),
            control(26, 0, 90, 5, -98, 72, 0.17f, 0), // eyes
            control(26, -28, 92, -12, -90, 71, 0.12f, 0), // cheekbones
            control(30, -55, 94, -24, -81, 66, -0.06f, 0),
            control(12, -79, 88, -33, -73, 60, -0.2f, -2), // under the lips
            control(6, -96, 86, -40, -68, 55, -0.32f, -2),
            control(6, -112, 78, -46, -65, 50, -0.36f, -1), // chin
            control(6, -108, 48, -52, -62, 44, -0.2f, 0),
            control(4, -108, 27, -62, -59, 42, 0, 0), // throat
            control(3, -135, 22, -90, -58, 41, 0, 0),
            control(4, -165, 18, -125, -64, 43, 0, 0),
            control(5, -188, 21, -152, -77, 58, 0, 2), // root of the neck
            control(5, -208, 35, -175, -90, 104, 0, 8),
            control(4, -240, 54, -215, -100, 150, 0, 30), // shoulders
            control(3, -274, 64, -256, -102, 158, 0, 52),
            control(3, -276, 64, -258, -102, 158, 0, 52), // the cut edge
            control(3, -277, 61, -259, -99, 154, 0, 51),
            control(2, -280, 30, -272, -70, 60, 0, 0),
            control(0, -280, -20, -280, -20, 0, 0, 0));

    private Figure() {}

    /** The mesh's rings from the crown down. The first and last are points. */
    static List<Ring> rings() {
        List<Ring> rings = new ArrayList<>();
        int last = CONTROLS.size() - 1;
        for (int span = 0; span < last; span++) {
            int rows = CONTROLS.get(span).rows;
            for (int row = 0; row < rows; row++) {
                rings.add(between(span, (float) row / rows));
            }
        }
        rings.add(between(last - 1, 1));
        rings.set(0, shrunk(rings.get(0)));
        rings.set(rings.size() - 1, shrunk(rings.get(rings.size() - 1)));
        return rings;
    }

    private static Ring shrunk(Ring ring) {
        return new Ring(ring.frontY, ring.frontZ, ring.frontY, ring.frontZ, 0, 0, 0);
    }

    private static Ring between(int span, float t) {
        float[] a = control(span - 1).values();
        float[] b = control(span).values();
        float[] c = control(span + 1).values();
        float[] d = control(span + 2).values();
        float[] v = new float[a.length];
        for (int at = 0; at < v.length; at++) {
            v[at] = Curves.spline(a[at], b[at], c[at], d[at], t);
        }
        return new Ring(v[0], v[1], v[2], v[3], v[4], v[5], v[6]);
    }

    /** Past either end the rings come back turned half round, which carries the surface smoothly over the pole. */
    private static Ring control(int index) {
        int last = CONTROLS.size() - 1;
        if (index >= 0 && index <= last) {
            return CONTROLS.get(index).ring;
        }
        Ring ring = CONTROLS.get(index < 0 ? 1 : last - 1).ring;
        return new Ring(
                /* frontY= */ ring.backY,
                /* frontZ= */ ring.backZ,
                /* backY= */ ring.frontY,
                /* backZ= */ ring.frontZ,
                -ring.halfWidth,
                ring.fullness,
                ring.lift);
    }

    private static Control control(
            int rows, int frontY, int frontZ, int backY, int backZ, int halfWidth, float fullness, int lift) {
        return new Control(rows, new Ring(frontY, frontZ, backY, backZ, halfWidth, fullness, lift));
    }
}
