package org.lobesmith.app.io.image;

import java.util.Arrays;
import org.lobesmith.renderer.image.FloatImage;

/** Resizes a stream of rows, so that the source never has to fit the heap: bilinear going up, by area going down. */
final class Resampler {
    /** The rows of a picture, asked for from the top down. */
    @FunctionalInterface
    interface Rows {
        void fill(int y, float[] rgba);
    }

    /** The run of source texels that makes one target texel. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Taps(int first, float[] weights) {}

    private Resampler() {}

    static FloatImage resize(Rows rows, int fromWidth, int fromHeight, int width, int height) {
        Taps[] columns = taps(fromWidth, width);
        Taps[] lines = taps(fromHeight, height);
        float[] source = new float[4 * fromWidth];
        float[] narrowed = new float[4 * width];
        float[] rgba = new float[4 * width * height];
        int firstLine = 0;
        for (int y = 0; y < fromHeight; y++) {
            rows.fill(y, source);
            narrow(source, columns, narrowed);
            for (int line = firstLine; line < height && lines[line].first() <= y; line++) {
                int tap = y - lines[line].first();
                if (tap >= lines[line].weights().length) {
                    firstLine = line + 1;
                    continue;
                }
                float weight = lines[line].weights()[tap];
                for (int at = 0; at < narrowed.length; at++) {
                    rgba[line * narrowed.length + at] += weight * narrowed[at];
                }
            }
        }
        return new FloatImage(width, height, rgba);
    }

    private static void narrow(float[] source, Taps[] columns, float[] target) {
        Arrays.fill(target, 0);
        for (int x = 0; x < columns.length; x++) {
            float[] weights = columns[x].weights();
            for (int tap = 0; tap < weights.length; tap++) {
                for (int channel = 0; channel < 4; channel++) {
                    target[4 * x + channel] += weights[tap] * source[4 * (columns[x].first() + tap) + channel];
                }
            }
        }
    }

    /** Each target texel averages a window at least one source texel wide, which going up is linear interpolation. */
    private static Taps[] taps(int from, int to) {
        double step = (double) from / to;
        double reach = Math.max(1, step) / 2;
        Taps[] taps = new Taps[to];
        for (int at = 0; at < to; at++) {
            double start = Math.max(0, (at + 0.5) * step - reach);
            double end = Math.min(from, (at + 0.5) * step + reach);
            int first = (int) start;
            float[] weights = new float[(int) Math.ceil(end) - first];
            for (int tap = 0; tap < weights.length; tap++) {
                weights[tap] =
                        (float) ((Math.min(end, first + tap + 1) - Math.max(start, first + tap)) / (end - start));
            }
            taps[at] = new Taps(first, weights);
        }
        return taps;
    }
}
