package org.lobesmith.app.paint;

import static org.joml.Math.clamp;

import java.util.Arrays;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;
import org.lobesmith.renderer.material.Disc;
import org.lobesmith.renderer.material.Painting;

/** How fully a gesture covers each texel, from 0 to 1. Dabs commute, so a symmetric stroke is exactly symmetric. */
final class Mask {
    private static final int SIZE = Painting.SIZE;
    private static final float TEXEL = 2f / SIZE;

    /** No dab reaches less far than this, or it could fall between texels. */
    private static final float THINNEST = 1.5f * TEXEL;

    private static final float[] CENTRES = new float[SIZE];

    static {
        for (int column = 0; column < SIZE; column++) {
            CENTRES[column] = Disc.x(column);
        }
    }

    /** Radial marks are kept by radius, in quarter texels, so that a ring costs less than a dab. */
    private static final int RINGS = 2 * SIZE;

    private final Symmetry symmetry;
    private final Projection projection;
    private final float reach;
    private final float steepness;
    private final float strength;
    private final double spacing;

    /** One array a row, and one of squared distances to match, because the JIT vectorises loops over a shared index. */
    private final float[][] rows = new float[SIZE][SIZE];

    private final float[] squares = new float[RINGS + 1];
    private final float[] rings = new float[RINGS + 1];

    Mask(Brush brush, Projection projection) {
        this.projection = projection;
        symmetry = brush.symmetry();
        reach = brush.radius() + TEXEL;
        float solid = Math.max(0.25f * TEXEL, brush.radius() * brush.hardness() - 0.5f * TEXEL);
        steepness = 1 / (reach * reach - solid * solid);
        strength = brush.flow() * brush.flow();
        spacing = Math.max(0.5 * TEXEL, 0.2 * brush.radius());
    }

    /** The distance between the dabs of a stroke. */
    double spacing() {
        return spacing;
    }

    /** Dabs at a point of the projection's plane. */
    void dab(DiscPoint unfolded) {
        DiscPoint centre = projection.fold(unfolded);
        float radius = (float) Math.hypot(centre.x(), centre.y());
        float foreshortening = projection.foreshortening(radius);
        float thinnest = Math.min(1, THINNEST / reach);
        float around = Math.max(thinnest, foreshortening);
        float outwards = Math.max(thinnest, foreshortening * foreshortening * foreshortening);
        if (symmetry.isRadial()) {
            dabRing(radius, outwards);
        } else if (outwards == 1) {
            symmetry.images(centre).forEach(this::dabRound);
        } else {
            symmetry.images(centre).forEach(image -> dabSquashed(image, radius, outwards, around));
        }
    }

    /** Covers all the way round between two radii, and a texel beyond them, fading over one more. */
    void coverBand(float inner, float outer) {
        for (int ring = 0; ring <= RINGS; ring++) {
            float radius = (float) ring / RINGS;
            float texelsOutside = Math.max(inner - radius, radius - outer) / TEXEL;
            rings[ring] = strength * clamp(0f, 1f, 2 - texelsOutside);
        }
    }

    /** Adds a share of one dab's cover to a texel, up to the whole of it. */
    void cover(int column, int row, float share) {
        rows[row][column] = Math.min(strength, rows[row][column] + share * strength);
    }

    void clear() {
        Arrays.fill(rings, 0);
        for (float[] row : rows) {
            Arrays.fill(row, 0);
        }
    }

    /** Lays ink on each covered texel of the disc. */
    void print(Ink ink, float[] rgba) {
        boolean radial = symmetry.isRadial();
        for (int row = 0; row < SIZE; row++) {
            float[] covers = rows[row];
            for (int column = Disc.margin(row), end = SIZE - column; column < end; column++) {
                float cover = radial ? ringAt(column, row) : covers[column];
                if (cover > 0) {
                    ink.lay(rgba, row * SIZE + column, cover);
                }
            }
        }
    }

    private void dabRound(DiscPoint centre) {
        int left = Math.max(0, (int) Disc.column(centre.x() - reach));
        int right = Math.min(SIZE, (int) Disc.column(centre.x() + reach) + 1);
        for (int column = left; column < right; column++) {
            float across = Disc.x(column) - centre.x();
            squares[column] = across * across;
        }
        int bottom = Math.min(SIZE, (int) Disc.row(centre.y() - reach) + 1);
        for (int row = Math.max(0, (int) Disc.row(centre.y() + reach)); row < bottom; row++) {
            float down = Disc.y(row) - centre.y();
            stamp(rows[row], squares, left, right, reach * reach - down * down, steepness, strength);
        }
    }

    private void dabSquashed(DiscPoint centre, float radius, float outwards, float around) {
        float cos = centre.x() / radius;
        float sin = centre.y() / radius;
        float halfWidth = reach * (float) Math.hypot(cos * outwards, sin * around);
        float halfHeight = reach * (float) Math.hypot(sin * outwards, cos * around);
        int left = Math.max(0, (int) Disc.column(centre.x() - halfWidth));
        int right = Math.min(SIZE, (int) Disc.column(centre.x() + halfWidth) + 1);
        int bottom = Math.min(SIZE, (int) Disc.row(centre.y() - halfHeight) + 1);
        for (int row = Math.max(0, (int) Disc.row(centre.y() + halfHeight)); row < bottom; row++) {
            float y = Disc.y(row) - centre.y();
            for (int column = left; column < right; column++) {
                float x = CENTRES[column] - centre.x();
                float radial = (x * cos + y * sin) / outwards;
                float tangential = (y * cos - x * sin) / around;
                squares[column] = radial * radial + tangential * tangential;
            }
            stamp(rows[row], squares, left, right, reach * reach, steepness, strength);
        }
    }

    private void dabRing(float radius, float outwards) {
        for (int ring = 0; ring <= RINGS; ring++) {
            float across = ((float) ring / RINGS - radius) / outwards;
            squares[ring] = across * across;
        }
        stamp(rings, squares, 0, RINGS + 1, reach * reach, steepness, strength);
    }

    private static void stamp(
            float[] covers, float[] squares, int from, int to, float room, float steepness, float strength) {
        for (int at = from; at < to; at++) {
            float t = Math.min(1, Math.max(0, (room - squares[at]) * steepness));
            float falloff = t * t * (3 - 2 * t);
            covers[at] += (1 - covers[at]) * falloff * falloff * strength;
        }
    }

    private float ringAt(int column, int row) {
        float ring = (float) Math.sqrt(Disc.x(column) * Disc.x(column) + Disc.y(row) * Disc.y(row)) * RINGS;
        int inner = Math.min((int) ring, RINGS - 1);
        return rings[inner] + (rings[inner + 1] - rings[inner]) * (ring - inner);
    }
}
