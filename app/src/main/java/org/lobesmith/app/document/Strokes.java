package org.lobesmith.app.document;

import java.util.Arrays;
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

    public boolean isEmpty() {
        return equals(NONE);
    }

    Painting over(Painting base) {
        float[] rgb = new float[3 * Painting.TEXELS];
        base.rgb().get(rgb);
        for (int texel = 0; texel < Painting.TEXELS; texel++) {
            for (int channel = 0; channel < 3; channel++) {
                rgb[3 * texel + channel] =
                        rgba[4 * texel + channel] + rgb[3 * texel + channel] * (1 - rgba[4 * texel + 3]);
            }
        }
        return Painting.of(rgb);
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
