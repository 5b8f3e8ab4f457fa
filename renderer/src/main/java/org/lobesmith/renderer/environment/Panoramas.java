package org.lobesmith.renderer.environment;

import java.util.ArrayList;
import java.util.List;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.LatLong;

/** Arithmetic on lat-long images. */
public final class Panoramas {
    private Panoramas() {}

    /** A copy no wider than {@code maxWidth} that keeps the energy. NaN, infinite and negative texels count as black. */
    public static FloatImage reduced(FloatImage source, int maxWidth) {
        int width = Math.min(source.width(), maxWidth);
        int height = Math.min(source.height(), maxWidth / 2);
        LatLong from = new LatLong(source.width(), source.height());
        float[] sums = new float[4 * width * height];
        float[] texels = source.rgba();
        for (int y = 0; y < source.height(); y++) {
            float weight = from.solidAngle(y);
            int row = (int) ((long) y * height / source.height());
            for (int x = 0; x < source.width(); x++) {
                int to = 4 * (row * width + (int) ((long) x * width / source.width()));
                for (int channel = 0; channel < 3; channel++) {
                    float value = texels[4 * (y * source.width() + x) + channel];
                    sums[to + channel] += value > 0 && Float.isFinite(value) ? weight * value : 0;
                }
                sums[to + 3] += weight;
            }
        }
        for (int at = 0; at < sums.length; at++) {
            sums[at] /= sums[at | 3];
        }
        return new FloatImage(width, height, sums);
    }

    /** The panorama as a small set of directional lights. */
    static List<Beam> beams(FloatImage panorama, int width) {
        FloatImage small = reduced(panorama, width);
        LatLong layout = new LatLong(width, width / 2);
        List<Beam> beams = new ArrayList<>();
        for (int y = 0; y < width / 2; y++) {
            for (int x = 0; x < width; x++) {
                Rgb radiance = small.rgb(x * small.width() / width, 2 * y * small.height() / width);
                beams.add(new Beam(layout.direction(x, y), radiance.times(layout.solidAngle(y))));
            }
        }
        return beams;
    }
}
