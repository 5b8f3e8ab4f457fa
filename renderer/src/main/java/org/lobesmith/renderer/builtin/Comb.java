package org.lobesmith.renderer.builtin;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lobesmith.renderer.scene.Vec3;

/** A sheet of hair, spanned by a few guide curves that each run from root to tip. */
record Comb(List<List<Vec3>> guides) {

    /** Each guide is the XYZ of its control points, and all have as many. */
    static Comb of(int[]... guides) {
        return new Comb(Arrays.stream(guides).map(Comb::points).toList());
    }

    /** The control points of the curve that lies a share of the way from the first guide to the last. */
    List<Vec3> curve(float across) {
        return IntStream.range(0, guides.get(0).size())
                .mapToObj(
                        at -> along(guides.stream().map(guide -> guide.get(at)).toList(), across))
                .toList();
    }

    /** A point of the B-spline that starts at the first control point and ends at the last. */
    static Vec3 along(List<Vec3> controls, float share) {
        int spans = controls.size() - 1;
        int span = Math.max(0, Math.min(spans - 1, (int) (share * spans)));
        float t = share * spans - span;
        Vec3 b = controls.get(span);
        Vec3 c = controls.get(span + 1);
        Vec3 a = span == 0 ? b.times(2).minus(c) : controls.get(span - 1);
        Vec3 d = span == spans - 1 ? c.times(2).minus(b) : controls.get(span + 2);
        return new Vec3(
                Curves.spline(a.x(), b.x(), c.x(), d.x(), t),
                Curves.spline(a.y(), b.y(), c.y(), d.y(), t),
                Curves.spline(a.z(), b.z(), c.z(), d.z(), t));
    }

    private static List<Vec3> points(int[] triples) {
        return IntStream.range(0, triples.length / 3)
                .mapToObj(at -> new Vec3(triples[3 * at], triples[3 * at + 1], triples[3 * at + 2]))
                .toList();
    }
}
