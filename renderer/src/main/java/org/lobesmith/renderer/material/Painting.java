package org.lobesmith.renderer.material;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.image.Rgb;

/** The shape and colour of a highlight: immutable linear RGB on the {@link Disc}. Equal texels make equal paintings. */
public final class Painting {
    public static final int SIZE = 256;
    public static final int TEXELS = SIZE * SIZE;

    /** Exactly GGX, at every roughness. */
    public static final Painting GGX = of((x, y) -> {
        float root = 1 + 3 * (x * x + y * y);
        return Rgb.grey(1 / (root * root));
    });

    /** No highlight at all. */
    public static final Painting BLACK = new Painting(new float[3 * TEXELS]);

    /** A colour for each point of the disc. */
    @FunctionalInterface
    public interface Shape {
        Rgb at(float x, float y);
    }

    private final float[] rgb;
    private final float mean;
    private final float peak;
    private volatile @Nullable Masking masking;

    /** This runs for every dab of a brush, so it reads the disc once. */
    private Painting(float[] rgb) {
        double sum = 0;
        int count = 0;
        float highest = 0;
        for (int row = 0; row < SIZE; row++) {
            int first = row * SIZE + Disc.margin(row);
            int end = (row + 1) * SIZE - Disc.margin(row);
            for (int texel = first; texel < end; texel++) {
                for (int at = 3 * texel; at < 3 * texel + 3; at++) {
                    if (!(rgb[at] > 0 && rgb[at] <= Float.MAX_VALUE)) {
                        rgb[at] = rgb[at] > 0 ? Float.MAX_VALUE : 0;
                    }
                }
                float strongest = strongest(rgb, texel);
                sum += strongest;
                highest = strongest > highest ? strongest : highest;
            }
            count += end - first;
        }
        Disc.repeatRim(rgb);
        this.rgb = rgb;
        this.mean = (float) (sum / count);
        this.peak = highest;
    }

    /**
     * Copies RGB triples, top row first. Negative and NaN values become 0, and texels outside the disc repeat the rim.
     */
    public static Painting of(float[] rgb) {
        if (rgb.length != 3 * TEXELS) {
            throw new IllegalArgumentException("a painting is " + SIZE + " x " + SIZE + " RGB texels");
        }
        return new Painting(rgb.clone());
    }

    /** Evaluates a shape at each texel centre on the disc. */
    public static Painting of(Shape shape) {
        float[] rgb = new float[3 * TEXELS];
        for (int texel = 0; texel < TEXELS; texel++) {
            if (Disc.contains(texel)) {
                Rgb colour = shape.at(Disc.x(texel % SIZE), Disc.y(texel / SIZE));
                rgb[3 * texel] = colour.r();
                rgb[3 * texel + 1] = colour.g();
                rgb[3 * texel + 2] = colour.b();
            }
        }
        return new Painting(rgb);
    }

    /** Returns a copy, after an edit of its RGB triples. The edit must not keep the array. */
    public Painting edited(Consumer<float[]> edit) {
        float[] copy = rgb.clone();
        edit.accept(copy);
        return new Painting(copy);
    }

    /** RGB triples, top row first. */
    public FloatBuffer rgb() {
        return FloatBuffer.wrap(rgb).asReadOnlyBuffer();
    }

    public Rgb texel(int column, int row) {
        int at = 3 * (row * SIZE + column);
        return new Rgb(rgb[at], rgb[at + 1], rgb[at + 2]);
    }

    /** The colour at a point of the disc, filtered as a GPU filters it. */
    public Rgb sample(float x, float y) {
        float column = Math.max(0, Math.min(SIZE - 1, Disc.column(x) - 0.5f));
        float row = Math.max(0, Math.min(SIZE - 1, Disc.row(y) - 0.5f));
        int left = Math.min((int) column, SIZE - 2);
        int top = Math.min((int) row, SIZE - 2);
        Rgb upper = texel(left, top).mix(texel(left + 1, top), column - left);
        Rgb lower = texel(left, top + 1).mix(texel(left + 1, top + 1), column - left);
        return upper.mix(lower, row - top);
    }

    /** The factor that turns the painting into W, whose strongest channel averages 1. It is 0 for a black painting. */
    public float normalisation() {
        return mean >= Float.MIN_NORMAL ? 1 / mean : 0;
    }

    /** The highest value of any channel. */
    public float peak() {
        return peak;
    }

    /** The same highlight, in a painting that is brighter or dimmer. A black painting stays black. */
    public Painting withPeak(float wanted) {
        if (peak == 0 || peak == wanted) {
            return this;
        }
        float[] scaled = new float[rgb.length];
        for (int at = 0; at < rgb.length; at++) {
            scaled[at] = rgb[at] / peak * wanted;
        }
        return new Painting(scaled);
    }

    /** Returns W as RGB triples, top row first. */
    public float[] weights() {
        float factor = normalisation();
        float[] weights = new float[rgb.length];
        for (int at = 0; at < rgb.length; at++) {
            weights[at] = rgb[at] * factor;
        }
        return weights;
    }

    /** The painting's masking table, computed on first use. */
    public Masking masking() {
        Masking known = masking;
        if (known == null) {
            known = Masking.of(this);
            masking = known;
        }
        return known;
    }

    /** Returns max(R, G, B) of the texel at {@code row * SIZE + column}. */
    float strongest(int texel) {
        return strongest(rgb, texel);
    }

    private static float strongest(float[] rgb, int texel) {
        return Math.max(rgb[3 * texel], Math.max(rgb[3 * texel + 1], rgb[3 * texel + 2]));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Painting that && mean == that.mean && Arrays.equals(rgb, that.rgb);
    }

    @Override
    public int hashCode() {
        return Float.hashCode(mean);
    }
}
