package org.lobesmith.app.paint;

import java.nio.FloatBuffer;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.renderer.image.Srgb;
import org.lobesmith.renderer.material.Painting;

/** A lobe as the canvas shows it. At an exposure of 0 the base's peak is white; brighter paint keeps its hue. */
public record LobePicture(Lobe lobe, float exposureStops) {
    private static final int LEVELS = 1 << 14;
    private static final byte[] SRGB = new byte[LEVELS + 1];

    static {
        for (int level = 0; level <= LEVELS; level++) {
            SRGB[level] = (byte) Math.round(255 * Srgb.fromLinear((float) level / LEVELS));
        }
    }

    /** Returns opaque sRGB pixels, top row first. */
    public int[] argb() {
        FloatBuffer rgb = lobe.painting().rgb();
        float white = lobe.base().white() / (float) Math.pow(2, exposureStops);
        int[] argb = new int[Painting.TEXELS];
        for (int texel = 0; texel < argb.length; texel++) {
            float red = rgb.get(3 * texel);
            float green = rgb.get(3 * texel + 1);
            float blue = rgb.get(3 * texel + 2);
            float top = Math.max(Math.max(white, red), Math.max(green, blue));
            argb[texel] = 0xFF << 24 | encode(red / top) << 16 | encode(green / top) << 8 | encode(blue / top);
        }
        return argb;
    }

    private static int encode(float linear) {
        return Byte.toUnsignedInt(SRGB[(int) (linear * LEVELS)]);
    }
}
