package org.lobesmith.renderer.gpu;

import java.util.stream.IntStream;
import org.lobesmith.renderer.geometry.Ribbons;
import org.lobesmith.renderer.scene.Strands;

/**
 * Ribbons. Strands thinner than a pixel would flicker, so a share of them is drawn, each that much wider (Cook and
 * others 2007, stochastic simplification). Each sample draws another share.
 */
final class GpuStrands extends GpuGeometry {
    private static final float WANTED_PIXELS = 0.7f;
    private static final int FEWEST_STRANDS = 1500;
    private static final int INDICES_PER_SEGMENT = 6;

    private final int segments;
    private final float meanWidth;
    private final int mostShares;

    GpuStrands(Strands strands) {
        Ribbons ribbons = new Ribbons(strands);
        float[] widths = strands.widths();
        segments = ribbons.indices().length / INDICES_PER_SEGMENT;
        meanWidth = (float) IntStream.range(0, widths.length)
                .mapToDouble(at -> widths[at])
                .average()
                .orElseThrow();
        mostShares = Math.max(1, strands.pointCounts().length / FEWEST_STRANDS);
        add(Attribute.POSITION, ribbons.positions());
        add(Attribute.NORMAL, ribbons.outwards());
        add(Attribute.TANGENT, ribbons.tangents());
        add(Attribute.UV, ribbons.uvs());
        add(Attribute.COLOUR, ribbons.colours());
        setIndices(ribbons.indices());
    }

    @Override
    public Selection select(float pixel, int sample) {
        int shares = Math.max(1, Math.min(mostShares, Math.round(WANTED_PIXELS * pixel / meanWidth)));
        int count = segments / shares * INDICES_PER_SEGMENT;
        return new Selection(sample % shares * count, count, shares);
    }

    /** Filtering blurs single strands out of a shadow anyway. */
    @Override
    public Selection selectForShadow(float texel) {
        return select(3 * texel, 0);
    }

    @Override
    public boolean solid() {
        return false;
    }

    @Override
    public float gentlestRadius() {
        return Float.POSITIVE_INFINITY;
    }
}
