package org.lobesmith.renderer.scene;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Hair as polylines from root to tip. The arrays are shared, not copied: never change them. */
public final class Strands implements Geometry {
    private final float[] points;
    private final float[] widths;
    private final float @Nullable [] colours;
    private final int[] pointCounts;
    private final Box bounds;

    /**
     * Wraps point arrays.
     *
     * @param points XYZ per point, strand after strand
     * @param widths one per point, in the same units
     * @param colours linear RGB per point, which multiplies the slot's albedo
     * @param pointCounts the number of points in each strand
     */
    public Strands(float[] points, float[] widths, float @Nullable [] colours, int[] pointCounts) {
        if (widths.length == 0
                || points.length != 3 * widths.length
                || Arrays.stream(pointCounts).asLongStream().sum() != widths.length
                || (colours != null && colours.length != points.length)) {
            throw new IllegalArgumentException("strands need each attribute for every point");
        }
        this.points = points;
        this.widths = widths;
        this.colours = colours;
        this.pointCounts = pointCounts;
        this.bounds = Box.around(points).grown(widths[0]);
    }

    public float[] points() {
        return points;
    }

    public float[] widths() {
        return widths;
    }

    public float @Nullable [] colours() {
        return colours;
    }

    public int[] pointCounts() {
        return pointCounts;
    }

    @Override
    public Box bounds() {
        return bounds;
    }
}
