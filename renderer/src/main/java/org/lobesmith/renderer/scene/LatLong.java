package org.lobesmith.renderer.scene;

import java.nio.FloatBuffer;
import java.util.function.Function;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;

/** The layout of a panorama: {@code u = 0.5 + atan2(x, -z) / 2pi} and {@code v = acos(y) / pi}, from the top left. */
public final class LatLong {
    private final int width;
    private final int height;
    private final float[] sinLongitude;
    private final float[] cosLongitude;
    private final float[] sinPolar;
    private final float[] cosPolar;

    public LatLong(int width, int height) {
        this.width = width;
        this.height = height;
        sinLongitude = new float[width];
        cosLongitude = new float[width];
        sinPolar = new float[height];
        cosPolar = new float[height];
        for (int x = 0; x < width; x++) {
            double longitude = 2 * Math.PI * ((x + 0.5) / width - 0.5);
            sinLongitude[x] = (float) Math.sin(longitude);
            cosLongitude[x] = (float) Math.cos(longitude);
        }
        for (int y = 0; y < height; y++) {
            sinPolar[y] = (float) Math.sin(Math.PI * (y + 0.5) / height);
            cosPolar[y] = (float) Math.cos(Math.PI * (y + 0.5) / height);
        }
    }

    /** A 2:1 panorama of the radiance in each direction. */
    public static FloatImage paint(int width, Function<Vec3, Rgb> radiance) {
        LatLong layout = new LatLong(width, width / 2);
        FloatBuffer rgba = FloatBuffer.allocate(4 * width * layout.height);
        for (int y = 0; y < layout.height; y++) {
            for (int x = 0; x < width; x++) {
                Rgb colour = radiance.apply(layout.direction(x, y));
                rgba.put(colour.r()).put(colour.g()).put(colour.b()).put(1);
            }
        }
        return new FloatImage(width, layout.height, rgba.array());
    }

    /** The unit direction through a texel's centre. */
    public Vec3 direction(int x, int y) {
        return new Vec3(sinPolar[y] * sinLongitude[x], cosPolar[y], -sinPolar[y] * cosLongitude[x]);
    }

    /** The solid angle of each texel in a row. */
    public float solidAngle(int y) {
        return (float) (2 * Math.PI / width * 2 * sinPolar[y] * Math.sin(Math.PI / 2 / height));
    }
}
