package org.lobesmith.renderer.material;

import java.util.ArrayList;
import java.util.List;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.sampling.Sobol;

/** Draws points of the disc in proportion to a painting's strongest channel, in an order that fills it evenly. */
public final class LobeSampler {
    private static final int SIZE = Painting.SIZE;

    /**
     * A point of the disc.
     *
     * @param colour the painting there, scaled so that its strongest channel is 1
     * @param density the strongest channel of W there
     */
    public record Sample(float x, float y, Rgb colour, float density) {}

    private LobeSampler() {}

    /** Returns the first {@code count} samples, or none for a black painting. */
    public static List<Sample> draw(Painting painting, int count) {
        float normalisation = painting.normalisation();
        if (normalisation == 0) {
            return List.of();
        }
        float[] withinRows = new float[Painting.TEXELS];
        float[] acrossRows = new float[SIZE];
        float total = 0;
        for (int row = 0; row < SIZE; row++) {
            float sum = 0;
            for (int texel = row * SIZE; texel < (row + 1) * SIZE; texel++) {
                sum += Disc.contains(texel) ? painting.strongest(texel) * normalisation : 0;
                withinRows[texel] = sum;
            }
            total += sum;
            acrossRows[row] = total;
        }
        List<Sample> samples = new ArrayList<>(count);
        for (int index = 0; index < count; index++) {
            float row = invert(acrossRows, 0, Sobol.x(index));
            float column = invert(withinRows, SIZE * (int) row, Sobol.y(index));
            Rgb weight = painting.texel((int) column, (int) row).times(normalisation);
            samples.add(new Sample(
                    2 * column / SIZE - 1, 1 - 2 * row / SIZE, weight.times(1 / weight.max()), weight.max()));
        }
        return samples;
    }

    /** Where a running sum of SIZE entries reaches a share of its total. The entry found is never an empty one. */
    private static float invert(float[] sums, int first, float share) {
        float total = sums[first + SIZE - 1];
        float wanted = Math.min(share * total, Math.nextDown(total));
        int low = 0;
        for (int step = SIZE / 2; step > 0; step /= 2) {
            if (sums[first + low + step - 1] <= wanted) {
                low += step;
            }
        }
        float before = low == 0 ? 0 : sums[first + low - 1];
        return low + Math.min((wanted - before) / (sums[first + low] - before), 0.999f);
    }
}
