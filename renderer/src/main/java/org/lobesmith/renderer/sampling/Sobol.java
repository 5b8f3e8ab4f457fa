package org.lobesmith.renderer.sampling;

/** The first two dimensions of Sobol's sequence: each aligned run of 2^n points is stratified over the unit square. */
public final class Sobol {
    /** Digital shifts that move the first four points, and the first eight, to near the centres of their strata. */
    private static final int SHIFT_X = 0x1800_5A00;

    private static final int SHIFT_Y = 0x5800_A500;

    private Sobol() {}

    public static float x(int index) {
        return unit(Integer.reverse(index) ^ SHIFT_X);
    }

    public static float y(int index) {
        int bits = SHIFT_Y;
        int direction = Integer.MIN_VALUE;
        for (int rest = index; rest != 0; rest >>>= 1) {
            bits ^= (rest & 1) * direction;
            direction ^= direction >>> 1;
        }
        return unit(bits);
    }

    /** Which cell a point falls in, of a near-square grid of a power of two cells. */
    public static int stratum(int index, int cells) {
        int columns = 1 << (Integer.numberOfTrailingZeros(cells) / 2);
        return columns * (int) (x(index) * cells / columns) + (int) (y(index) * columns);
    }

    private static float unit(int bits) {
        return (bits >>> 8) * 0x1p-24f;
    }
}
