package org.lobesmith.app.document;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.material.Painting;

/** An immutable layer of hand strokes: premultiplied linear RGBA over a painting's texels, top row first. */
public final class Strokes {
    public static final Strokes NONE = new Strokes(new float[4 * Painting.TEXELS]);

    private final float[] rgba;

    private Strokes(float[] rgba) {
        this.rgba = rgba;
    }

    public static Strokes copyOf(float[] rgba) {
        if (rgba.length != 4 * Painting.TEXELS) {
            throw new IllegalArgumentException("strokes are " + Painting.SIZE + " x " + Painting.SIZE + " RGBA texels");
        }
        return new Strokes(rgba.clone());
    }

    public float[] toArray() {
        return rgba.clone();
    }

    /** Returns a copy, after an edit of its texels. The edit must not keep the array. */
    public Strokes edited(Consumer<float[]> edit) {
        float[] copy = rgba.clone();
        edit.accept(copy);
        return new Strokes(copy);
    }

    public boolean isEmpty() {
        return equals(NONE);
    }

    /** Lays the strokes on a base, where a stroke of 1 is worth {@code white}. */
    Painting over(Painting base, float white) {
        if (isEmpty()) {
            return base;
        }
        return base.edited(rgb -> {
            for (int texel = 0; texel < Painting.TEXELS; texel++) {
                float showing = 1 - rgba[4 * texel + 3];
                rgb[3 * texel] = rgba[4 * texel] * white + rgb[3 * texel] * showing;
                rgb[3 * texel + 1] = rgba[4 * texel + 1] * white + rgb[3 * texel + 1] * showing;
                rgb[3 * texel + 2] = rgba[4 * texel + 2] * white + rgb[3 * texel + 2] * showing;
            }
        });
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Strokes that && Arrays.equals(rgba, that.rgba);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(rgba);
    }
}
