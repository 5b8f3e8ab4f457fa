package org.lobesmith.app.paint;

import static org.joml.Math.clamp;

import java.nio.FloatBuffer;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;
import org.lobesmith.renderer.material.Disc;
import org.lobesmith.renderer.material.Painting;

/**
 * Covers the connected patch that looks like the clicked texel, and the soft edge around it, so that no seam is left. With
 * radial symmetry it covers every ring that the patch touches.
 */
final class Flood extends Mark {
    private static final int SIZE = Painting.SIZE;

    /** A change of lightness from one texel to the next that makes an edge, and not a gradient. */
    private static final double EDGE = 0.02;

    private final FloatBuffer rgb;
    private final float white;
    private final float tolerance;
    private final boolean[] reached = new boolean[Painting.TEXELS];
    private final int[] waiting = new int[Painting.TEXELS];

    Flood(Easel easel, Ink ink, DiscPoint start) {
        super(easel, ink);
        rgb = easel.lobe().painting().rgb();
        white = easel.lobe().base().white();
        tolerance = easel.brush().tolerance();
        for (DiscPoint seed : easel.brush().symmetry().images(start)) {
            if (Math.hypot(seed.x(), seed.y()) < 1) {
                spreadFrom(((int) Disc.row(seed.y())) * SIZE + (int) Disc.column(seed.x()));
            }
        }
        if (easel.brush().symmetry().isRadial()) {
            DoubleSummaryStatistics radii = patch().mapToDouble(
                            texel -> Math.hypot(Disc.x(texel % SIZE), Disc.y(texel / SIZE)))
                    .summaryStatistics();
            mask.coverBand((float) radii.getMin(), (float) radii.getMax());
        } else {
            patch().forEach(texel -> spill(texel % SIZE, texel / SIZE));
        }
    }

    @Override
    public void dragTo(DiscPoint point, boolean constrained) {}

    private void spreadFrom(int seed) {
        int count = 0;
        waiting[count++] = seed;
        reached[seed] = true;
        while (count > 0) {
            int texel = waiting[--count];
            for (int side = 0; side < 4; side++) {
                int next = beside(texel, side);
                if (!reached[next] && Disc.contains(next) && spreads(seed, texel, next, beside(next, side))) {
                    reached[next] = true;
                    waiting[count++] = next;
                }
            }
        }
    }

    /** Past the tolerance it only climbs, and stops short of the top, so it never crosses a line. */
    private boolean spreads(int seed, int from, int to, int beyond) {
        double here = unlikeness(seed, from);
        double there = unlikeness(seed, to);
        return Math.max(here, there) <= tolerance || (there > here && unlikeness(seed, beyond) > there + EDGE);
    }

    private static int beside(int texel, int side) {
        int column = clamp(0, SIZE - 1, texel % SIZE + (side == 0 ? 1 : side == 1 ? -1 : 0));
        int row = clamp(0, SIZE - 1, texel / SIZE + (side == 2 ? 1 : side == 3 ? -1 : 0));
        return row * SIZE + column;
    }

    private IntStream patch() {
        return IntStream.range(0, Painting.TEXELS).filter(texel -> reached[texel]);
    }

    /** A texel is covered once three of the nine around it are reached, which smooths the border's steps. */
    private void spill(int column, int row) {
        for (int y = Math.max(0, row - 1); y <= Math.min(SIZE - 1, row + 1); y++) {
            for (int x = Math.max(0, column - 1); x <= Math.min(SIZE - 1, column + 1); x++) {
                mask.cover(x, y, x == column && y == row ? 1 : 0.34f);
            }
        }
    }

    private double unlikeness(int first, int second) {
        double largest = 0;
        for (int channel = 0; channel < 3; channel++) {
            largest = Math.max(largest, Math.abs(lightness(3 * first + channel) - lightness(3 * second + channel)));
        }
        return largest;
    }

    /** Roughly as the canvas shows it. */
    private double lightness(int at) {
        float level = rgb.get(at) / white;
        return level < 1 ? Math.sqrt(level) : 1;
    }
}
