package org.lobesmith.app.io.image;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lobesmith.app.io.FileException;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;

/** A lat-long environment with finite radiance, and what the user should know about it. */
public record Panorama(FloatImage radiance, List<String> notices) {
    /** A wider picture is averaged down, which keeps its energy: this size already takes 128 MB. */
    public static final int MAX_WIDTH = 4096;

    public static Panorama read(Path file) {
        try (Decoded picture = Images.open(file)) {
            int width = picture.width();
            int height = picture.height();
            Radiance rows = new Radiance(picture, false);
            FloatImage radiance =
                    Resampler.resize(rows, width, height, Math.min(width, MAX_WIDTH), Math.min(height, MAX_WIDTH / 2));
            if (width == 6 * height || height == 6 * width) {
                throw cubeMap(file, "strip");
            } else if ((3 * width == 4 * height && isCross(radiance, 4, 3))
                    || (4 * width == 3 * height && isCross(radiance, 3, 4))) {
                throw cubeMap(file, "cross");
            }
            List<String> notices = new ArrayList<>();
            if (Math.abs(width - 2 * height) > 1 && width * height > 1) {
                notices.add(file + ": it is " + width + " x " + height
                        + ", not a 2:1 lat-long panorama, so it is stretched all round");
            }
            if (rows.mended() > 0) {
                notices.add(file + ": " + rows.mended()
                        + " texels are not finite; NaN is taken as black, and infinity as the brightest half float");
            }
            return new Panorama(radiance, List.copyOf(notices));
        }
    }

    private static FileException cubeMap(Path file, String layout) {
        return new FileException(
                file,
                "this is a cube map laid out as a " + layout
                        + "; convert it to a 2:1 lat-long (equirectangular) image");
    }

    /** A cross leaves the four corner cells one flat colour, and has something else where its arms meet. */
    private static boolean isCross(FloatImage image, int columns, int rows) {
        Rgb blank = image.rgb(0, 0);
        int width = image.width() / columns;
        int height = image.height() / rows;
        int right = image.width() - width;
        int bottom = image.height() - height;
        return isFlat(image, blank, 0, 0, width, height)
                && isFlat(image, blank, right, 0, width, height)
                && isFlat(image, blank, 0, bottom, width, height)
                && isFlat(image, blank, right, bottom, width, height)
                && !isFlat(image, blank, 0, height, width, height);
    }

    /** Looks at the middle of a cell, clear of any padding round the faces. */
    private static boolean isFlat(FloatImage image, Rgb colour, int left, int top, int width, int height) {
        for (int y = top + height / 4; y < top + height - height / 4; y++) {
            for (int x = left + width / 4; x < left + width - width / 4; x++) {
                if (Math.abs(image.rgb(x, y).luminance() - colour.luminance()) > 1e-4f * colour.luminance()) {
                    return false;
                }
            }
        }
        return true;
    }
}
