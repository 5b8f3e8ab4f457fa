package org.lobesmith.renderer.particles;

import org.lobesmith.renderer.sampling.Hashing;

/** The tiling noise that smoke and flame sprites are cut from. */
public final class SpriteNoise {
    public static final int SIZE = 128;

    private static final int COARSEST_CELLS = 4;
    private static final int OCTAVES = 4;

    private SpriteNoise() {}

    /** Returns pairs from 0 to 1: billows for smoke, and ridges for flame. */
    public static float[] texels() {
        float[] texels = new float[2 * SIZE * SIZE];
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                for (int octave = 0; octave < OCTAVES; octave++) {
                    float weight = (1 << (OCTAVES - 1 - octave)) / ((1 << OCTAVES) - 1f);
                    float value = valueNoise(x, y, COARSEST_CELLS << octave);
                    texels[2 * (y * SIZE + x)] += weight * value;
                    texels[2 * (y * SIZE + x) + 1] += weight * (1 - Math.abs(2 * value - 1));
                }
            }
        }
        return texels;
    }

    private static float valueNoise(int x, int y, int cells) {
        int cell = SIZE / cells;
        float value = 0;
        for (int corner = 0; corner < 4; corner++) {
            int right = corner & 1;
            int down = corner >> 1;
            float weight = ease(Math.abs(1 - right - (float) (x % cell) / cell))
                    * ease(Math.abs(1 - down - (float) (y % cell) / cell));
            value += weight
                    * Hashing.unit(cells, (long) ((y / cell + down) % cells) * cells + (x / cell + right) % cells);
        }
        return value;
    }

    private static float ease(float t) {
        return t * t * (3 - 2 * t);
    }
}
