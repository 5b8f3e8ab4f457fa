package org.lobesmith.app.io.image;

/** Gives a picture's rows as light can be: finite and not negative. It counts the texels that it mends. */
final class Radiance implements Resampler.Rows {
    /** What an infinite texel stands for: the largest half float, since that is the range which overflows. */
    private static final float OVERFLOWED = 65_504;

    /** Far above any sun, and far enough below the largest float that sums stay finite. */
    private static final float BRIGHTEST = 1e20f;

    private final Decoded picture;
    private final boolean alphaMultiplies;
    private long mended;

    Radiance(Decoded picture, boolean alphaMultiplies) {
        this.picture = picture;
        this.alphaMultiplies = alphaMultiplies;
    }

    @Override
    public void fill(int y, float[] rgba) {
        if (alphaMultiplies) {
            picture.straightRow(y, rgba);
        } else {
            picture.linearRow(y, rgba);
        }
        for (int texel = 0; texel < rgba.length; texel += 4) {
            float alpha = alphaMultiplies ? Math.min(1, usable(rgba[texel + 3])) : 1;
            boolean finite = true;
            for (int at = texel; at < texel + 3; at++) {
                finite &= Float.isFinite(rgba[at]);
                rgba[at] = alpha * usable(rgba[at]);
            }
            rgba[texel + 3] = 1;
            mended += finite ? 0 : 1;
        }
    }

    /** How many NaN or infinite texels the rows so far held. */
    long mended() {
        return mended;
    }

    private static float usable(float value) {
        if (value == Float.POSITIVE_INFINITY) {
            return OVERFLOWED;
        }
        return value > 0 ? Math.min(value, BRIGHTEST) : 0;
    }
}
