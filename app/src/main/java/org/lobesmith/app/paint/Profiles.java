package org.lobesmith.app.paint;

import static org.joml.Math.clamp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.LobeBase.ProfilePoint;
import org.lobesmith.renderer.material.Painting;

/** Edits of a profile curve. Each keeps the points in order, so that a drag can never make an invalid one. */
public final class Profiles {
    private static final float[] TRACED_RADII = {0, 0.2f, 0.4f, 0.6f, 0.8f, 1};
    private static final int SPOKES = 64;
    private static final float LEAST_GAP = 0.004f;

    private Profiles() {}

    /** A curve of a few points that follows a painting's average around its centre. */
    public static LobeBase.Profile tracing(Painting painting) {
        float[] sums = new float[TRACED_RADII.length];
        float highest = Float.MIN_NORMAL;
        for (int at = 0; at < sums.length; at++) {
            for (int spoke = 0; spoke < SPOKES; spoke++) {
                double angle = 2 * Math.PI * spoke / SPOKES;
                sums[at] += painting.sample(
                                        TRACED_RADII[at] * (float) Math.cos(angle),
                                        TRACED_RADII[at] * (float) Math.sin(angle))
                                .max()
                        / SPOKES;
            }
            highest = Math.max(highest, sums[at]);
        }
        List<ProfilePoint> points = new ArrayList<>();
        for (int at = 0; at < sums.length; at++) {
            points.add(new ProfilePoint(TRACED_RADII[at], tidy(sums[at] / highest, 0, 1)));
        }
        return new LobeBase.Profile(points);
    }

    /** Moves a point as far as its neighbours allow. */
    public static LobeBase.Profile move(LobeBase.Profile profile, int index, float radius, float value) {
        List<ProfilePoint> points = new ArrayList<>(profile.points());
        float least = index == 0 ? 0 : points.get(index - 1).radius() + LEAST_GAP;
        float most = index == points.size() - 1 ? 1 : points.get(index + 1).radius() - LEAST_GAP;
        float allowed =
                least < most ? tidy(radius, least, most) : points.get(index).radius();
        points.set(index, new ProfilePoint(allowed, tidy(value, 0, 1)));
        return new LobeBase.Profile(points);
    }

    /** Adds a point, in place of any at nearly the same radius. */
    public static LobeBase.Profile add(LobeBase.Profile profile, float radius, float value) {
        ProfilePoint added = new ProfilePoint(tidy(radius, 0, 1), tidy(value, 0, 1));
        return new LobeBase.Profile(Stream.concat(
                        profile.points().stream()
                                .filter(point -> Math.abs(point.radius() - added.radius()) >= LEAST_GAP),
                        Stream.of(added))
                .sorted(Comparator.comparingDouble(ProfilePoint::radius))
                .toList());
    }

    /** Removes a point, unless only two are left. */
    public static LobeBase.Profile remove(LobeBase.Profile profile, int index) {
        List<ProfilePoint> points = new ArrayList<>(profile.points());
        if (points.size() > 2) {
            points.remove(index);
        }
        return new LobeBase.Profile(points);
    }

    /** Three decimals keep the project file readable. */
    private static float tidy(float number, float least, float most) {
        return Math.round(1000 * clamp(least, most, number)) / 1000f;
    }
}
