package org.lobesmith.renderer.material;

import java.nio.FloatBuffer;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Smith masking computed from a painting (Heitz 2014): sigma1, the area that its microfacets turn towards a direction
 * at a stretch of 1. One table serves every roughness.
 *
 * <p>Entry (column, row) holds the direction p with {@code p.xy / (1 + p.z) = 2 * (column, row) / (SIZE - 1) - 1}.
 */
public final class Masking {
    public static final int SIZE = 32;

    /** Facets are summed in square bins first, which is exact for every bin that lies on one side of the horizon. */
    private static final int BIN_TEXELS = 8;

    private static final int BINS = Painting.SIZE / BIN_TEXELS;

    /** Facets tip over quickly near the rim, so bins there are also split at these radii. */
    private static final double[] RIM_RADII = {0.96, 0.98, 0.992};

    private static final int[] BIN_OF_TEXEL =
            IntStream.range(0, Painting.TEXELS).map(Masking::binOf).toArray();
    private static final float[] FACET_AREAS = FacetAreas.perTexel();
    private static final float[][] DIRECTIONS = directions();

    private final float[] table;

    private Masking(float[] table) {
        this.table = table;
    }

    static Masking of(Painting painting) {
        float[] bins = new float[3 * BINS * BINS * (RIM_RADII.length + 1)];
        float normalisation = painting.normalisation();
        for (int texel = 0; texel < Painting.TEXELS; texel++) {
            float weight = painting.strongest(texel) * normalisation;
            int bin = BIN_OF_TEXEL[texel];
            bins[3 * bin] += weight * FACET_AREAS[3 * texel];
            bins[3 * bin + 1] += weight * FACET_AREAS[3 * texel + 1];
            bins[3 * bin + 2] += weight * FACET_AREAS[3 * texel + 2];
        }
        float[] table = new float[SIZE * SIZE];
        for (int at = 0; at < bins.length; at += 3) {
            if (bins[at + 2] > 0) {
                addProjection(table, bins[at], bins[at + 1], bins[at + 2]);
            }
        }
        return new Masking(table);
    }

    private static int binOf(int texel) {
        int column = texel % Painting.SIZE;
        int row = texel / Painting.SIZE;
        float radius = Vector2f.length(Disc.x(column), Disc.y(row));
        int ring = 0;
        while (ring < RIM_RADII.length && radius > RIM_RADII[ring]) {
            ring++;
        }
        return (ring * BINS + row / BIN_TEXELS) * BINS + column / BIN_TEXELS;
    }

    private static void addProjection(float[] table, float areaX, float areaY, float areaZ) {
        float[] x = DIRECTIONS[0];
        float[] y = DIRECTIONS[1];
        float[] z = DIRECTIONS[2];
        for (int entry = 0; entry < table.length; entry++) {
            float projected = x[entry] * areaX + y[entry] * areaY + z[entry] * areaZ;
            table[entry] += 0.5f * (projected + Math.abs(projected));
        }
    }

    /** The corners lie below the horizon, which keeps the table smooth across the rim. */
    private static float[][] directions() {
        float[][] directions = new float[3][SIZE * SIZE];
        for (int entry = 0; entry < SIZE * SIZE; entry++) {
            int row = entry / SIZE;
            float u = 2f * (entry % SIZE) / (SIZE - 1) - 1;
            float v = 2f * row / (SIZE - 1) - 1;
            float scale = 2 / (1 + u * u + v * v);
            directions[0][entry] = u * scale;
            directions[1][entry] = v * scale;
            directions[2][entry] = scale - 1;
        }
        return directions;
    }

    /** The entries, row 0 first. */
    public FloatBuffer table() {
        return FloatBuffer.wrap(table).asReadOnlyBuffer();
    }

    /** Returns sigma for a unit direction above the surface, at {@code stretch = 2 * roughness^2}. */
    public float sigma(Vector3fc direction, float stretch) {
        float x = stretch * direction.x();
        float y = stretch * direction.y();
        float length = Vector3f.length(x, y, direction.z());
        float column = (x / (length + direction.z()) + 1) * (SIZE - 1) / 2;
        float row = (y / (length + direction.z()) + 1) * (SIZE - 1) / 2;
        int left = Math.min((int) column, SIZE - 2);
        int top = Math.min((int) row, SIZE - 2);
        int at = top * SIZE + left;
        float upper = org.joml.Math.lerp(table[at], table[at + 1], column - left);
        float lower = org.joml.Math.lerp(table[at + SIZE], table[at + SIZE + 1], column - left);
        return Math.max(direction.z(), length * org.joml.Math.lerp(upper, lower, row - top));
    }
}
