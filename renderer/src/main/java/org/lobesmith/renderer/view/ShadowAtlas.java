package org.lobesmith.renderer.view;

import java.util.ArrayList;
import java.util.List;
import org.lobesmith.renderer.scene.Scene;
import org.lobesmith.renderer.view.ShadowViews.Aim;

/** Where each shadow view lies in one square texture. When they do not fit, all shrink alike. */
public record ShadowAtlas(int size, List<Tile> tiles) {
    /** Six faces and a close-up for each light, and for the environment's sun. */
    public static final int MAX_VIEWS = 7 * (Scene.MAX_SHADOWED_LIGHTS + 1);

    /** One view's square of texels. */
    public record Tile(Viewpoint viewpoint, int x, int y, int size) {}

    /** Packs the views, keeping their order; {@code largest} is a power of two. */
    public static ShadowAtlas pack(List<Aim> aims, int largest) {
        int quarters =
                aims.stream().mapToInt(aim -> aim.coarseness() == 0 ? 4 : 1).sum();
        int across = 2;
        while (across * across < quarters) {
            across *= 2;
        }
        int size = Math.min(across * largest / 2, 2 * largest);
        int unit = size / across;
        // Squares laid along a Z curve, largest first, leave no gaps.
        int nextLarge = 0;
        int nextSmall =
                4 * (int) aims.stream().filter(aim -> aim.coarseness() == 0).count();
        List<Tile> tiles = new ArrayList<>();
        for (Aim aim : aims) {
            boolean large = aim.coarseness() == 0;
            int place = large ? 4 * nextLarge++ : nextSmall++;
            int pixels = large ? 2 * unit : unit;
            tiles.add(new Tile(aim.at(pixels), unit * evenBits(place), unit * evenBits(place >> 1), pixels));
        }
        return new ShadowAtlas(size, List.copyOf(tiles));
    }

    private static int evenBits(int bits) {
        return bits == 0 ? 0 : (bits & 1) | evenBits(bits >> 2) << 1;
    }
}
