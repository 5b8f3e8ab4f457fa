package org.lobesmith.app.io.image;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.scene.SlotMap;

/** Pictures whose flat colours, as 0xRRGGBB, pick slots. */
public final class IdMaps {
    /** Colours closer than this are one region: JPEG and dithering blur them that much. */
    private static final int SAME_WITHIN_SQUARED = 8 * 8;

    private IdMaps() {}

    /** The colours of flat areas, largest first, and no more than a slot map holds. Blended edges do not count. */
    public static List<Integer> colours(ByteImage image) {
        int width = image.width();
        int height = image.height();
        Map<Integer, Integer> areas = new HashMap<>();
        boolean tiny = Math.min(width, height) < 16; // a palette, whose every texel is meant
        for (int y = 0; y < height; y++) {
            int run = 0;
            for (int x = 0; x < width; x++) {
                int colour = colour(image, y * width + x);
                boolean last = x + 1 == width || colour(image, y * width + x + 1) != colour;
                boolean flat = !last && y + 1 < height && colour(image, (y + 1) * width + x) == colour;
                run += tiny || flat ? 1 : 0;
                if (last && run > 0) {
                    areas.merge(colour, run, Integer::sum);
                    run = 0;
                }
            }
        }
        List<Integer> colours = new ArrayList<>();
        areas.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .forEachOrdered(colour -> {
                    if (colours.size() < SlotMap.MAX_REGIONS
                            && colours.stream().allMatch(known -> distance(known, colour) > SAME_WITHIN_SQUARED)) {
                        colours.add(colour);
                    }
                });
        return colours.isEmpty() ? List.of(colour(image, 0)) : List.copyOf(colours);
    }

    /** A picture whose red is the index of the nearest of the colours. */
    public static ByteImage regions(ByteImage image, List<Integer> colours) {
        int[] palette = colours.stream().mapToInt(Integer::intValue).toArray();
        byte[] regions = new byte[image.rgba().length];
        int previous = -1;
        int region = 0;
        for (int texel = 0; texel < regions.length / 4; texel++) {
            int colour = colour(image, texel);
            if (colour != previous) {
                previous = colour;
                region = nearest(palette, colour);
            }
            regions[4 * texel] = (byte) region;
        }
        return new ByteImage(image.width(), image.height(), regions);
    }

    private static int nearest(int[] palette, int colour) {
        int best = 0;
        for (int at = 1; at < palette.length; at++) {
            best = distance(palette[at], colour) < distance(palette[best], colour) ? at : best;
        }
        return best;
    }

    private static int colour(ByteImage image, int texel) {
        byte[] rgba = image.rgba();
        return ((rgba[4 * texel] & 0xff) << 16) | ((rgba[4 * texel + 1] & 0xff) << 8) | (rgba[4 * texel + 2] & 0xff);
    }

    private static int distance(int a, int b) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = ((a >> shift) & 0xff) - ((b >> shift) & 0xff);
            sum += difference * difference;
        }
        return sum;
    }
}
