package org.lobesmith.app.io.image;

import org.lobesmith.renderer.image.ByteImage;

/** Measures and derives a model's maps. */
public final class Textures {
    public static final int RED = 0;
    public static final int GREEN = 1;
    public static final int BLUE = 2;
    public static final int ALPHA = 3;

    private static final int FULL = 255;

    private Textures() {}

    /** A channel's mean, from 0 to 1. */
    public static float mean(ByteImage image, int channel) {
        byte[] rgba = image.rgba();
        long sum = 0;
        for (int at = channel; at < rgba.length; at += 4) {
            sum += Byte.toUnsignedInt(rgba[at]);
        }
        return (float) (4.0 * sum / rgba.length / FULL);
    }

    public static boolean isOpaque(ByteImage image) {
        byte[] rgba = image.rgba();
        for (int at = ALPHA; at < rgba.length; at += 4) {
            if (rgba[at] != (byte) FULL) {
                return false;
            }
        }
        return true;
    }

    /** Tangent-space normals average to the familiar lilac, and heights are grey. */
    public static boolean looksLikeNormals(ByteImage image) {
        return mean(image, BLUE) > Math.max(mean(image, RED), mean(image, GREEN)) + 0.1f;
    }

    /** Scales some channels' distance from a level between 0 and 1. A factor of 1 returns the same image. */
    public static ByteImage scaled(ByteImage image, float factor, float level, int... channels) {
        if (factor == 1) {
            return image;
        }
        byte[] table = new byte[FULL + 1];
        for (int value = 0; value <= FULL; value++) {
            table[value] = Images.toByte(level + factor * ((float) value / FULL - level));
        }
        byte[] rgba = image.rgba().clone();
        for (int channel : channels) {
            for (int at = channel; at < rgba.length; at += 4) {
                rgba[at] = table[Byte.toUnsignedInt(rgba[at])];
            }
        }
        return new ByteImage(image.width(), image.height(), rgba);
    }

    public static ByteImage upsideDown(ByteImage image) {
        int row = 4 * image.width();
        byte[] rgba = new byte[image.rgba().length];
        for (int y = 0; y < image.height(); y++) {
            System.arraycopy(image.rgba(), y * row, rgba, (image.height() - 1 - y) * row, row);
        }
        return new ByteImage(image.width(), image.height(), rgba);
    }

    /** Red is 1 where a channel, times a factor, is at least a half, and 0 elsewhere. */
    public static ByteImage threshold(ByteImage image, int channel, float factor) {
        byte[] source = image.rgba();
        byte[] mask = new byte[source.length];
        for (int at = 0; at < mask.length; at += 4) {
            mask[at] = (byte) (2 * factor * Byte.toUnsignedInt(source[at + channel]) >= FULL ? 1 : 0);
        }
        return new ByteImage(image.width(), image.height(), mask);
    }

    /** A colour map with an opacity map's alpha, or its grey if it has no alpha, at the larger of their sizes. */
    public static ByteImage withOpacity(ByteImage colour, ByteImage map, boolean whiteIsClear) {
        int channel = isOpaque(map) ? RED : ALPHA;
        ByteImage opacity = scaled(map, whiteIsClear && channel == RED ? -1 : 1, 0.5f, RED);
        int width = Math.max(colour.width(), opacity.width());
        int height = Math.max(colour.height(), opacity.height());
        byte[] rgba = new byte[4 * width * height];
        for (int y = 0, at = 0; y < height; y++) {
            for (int x = 0; x < width; x++, at += 4) {
                int texel = y * colour.height() / height * colour.width() + x * colour.width() / width;
                System.arraycopy(colour.rgba(), 4 * texel, rgba, at, 3);
                rgba[at + ALPHA] =
                        (byte) opacity.channel(x * opacity.width() / width, y * opacity.height() / height, channel);
            }
        }
        return new ByteImage(width, height, rgba);
    }
}
