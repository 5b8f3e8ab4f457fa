package org.lobesmith.renderer.material;

import java.util.stream.IntStream;

/** The geometry of the disc inscribed in a painting. A point q has x right, y up and radius 1 at the rim. */
public final class Disc {
    private static final int SIZE = Painting.SIZE;

    /** For each texel, itself if its centre is on the disc, else the texel on the rim that it repeats. */
    private static final int[] SOURCES =
            IntStream.range(0, SIZE * SIZE).map(Disc::findSource).toArray();

    private static final int[] OUTSIDE =
            IntStream.range(0, SIZE * SIZE).filter(texel -> !inside(texel)).toArray();

    private static final int[] MARGINS = IntStream.range(0, SIZE)
            .map(row -> (int) IntStream.range(row * SIZE, (row + 1) * SIZE)
                    .takeWhile(texel -> !inside(texel))
                    .count())
            .toArray();

    private Disc() {}

    /** Returns q.x at the centre of a column. */
    public static float x(int column) {
        return (2 * column + 1f) / SIZE - 1;
    }

    /** Returns q.y at the centre of a row; row 0 is the top. */
    public static float y(int row) {
        return -x(row);
    }

    /** The column under q.x, as a fraction: texel centres lie at halves. */
    public static float column(float x) {
        return (x + 1) * SIZE / 2;
    }

    /** The row under q.y, as a fraction: texel centres lie at halves. */
    public static float row(float y) {
        return column(-y);
    }

    /** Whether the centre of the texel at {@code row * SIZE + column} is on the disc. */
    public static boolean contains(int texel) {
        return SOURCES[texel] == texel;
    }

    /** How many texels at each end of a row lie outside the disc. */
    public static int margin(int row) {
        return MARGINS[row];
    }

    /** Gives each RGB triple outside the disc the value on the rim. */
    static void repeatRim(float[] rgb) {
        for (int texel : OUTSIDE) {
            int source = SOURCES[texel];
            rgb[3 * texel] = rgb[3 * source];
            rgb[3 * texel + 1] = rgb[3 * source + 1];
            rgb[3 * texel + 2] = rgb[3 * source + 2];
        }
    }

    private static int findSource(int texel) {
        float x = x(texel % SIZE);
        float y = y(texel / SIZE);
        float radius = (float) Math.sqrt(x * x + y * y);
        int source = texel;
        for (float reach = 1; !inside(source); reach -= 0.5f / SIZE) {
            source = SIZE * (int) row(y / radius * reach) + (int) column(x / radius * reach);
        }
        return source;
    }

    private static boolean inside(int texel) {
        float x = x(texel % SIZE);
        float y = y(texel / SIZE);
        return x * x + y * y <= 1;
    }
}
