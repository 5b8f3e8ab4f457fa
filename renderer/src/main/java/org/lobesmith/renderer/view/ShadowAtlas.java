package org.lobesmith.renderer.view;

import java.util.ArrayList;
import java.util.List;
import org.lobesmith.renderer.scene.Scene;
import org.lobesmith.renderer.view.ShadowViews.Aim;

/** Where each shadow view lies in one texture. When they do not fit, all shrink alike. */
public record ShadowAtlas(List<Tile> tiles) {
    /** Six faces and a close-up for each light, and for the environment's sun. */
    public static final int MAX_VIEWS = 7 * (Scene.MAX_SHADOWED_LIGHTS + 1);

    /** One view's square of texels. */
    public record Tile(Viewpoint viewpoint, int x, int y, int size) {}

    /** Packs the views in order. The first is {@code largest} texels wide, a power of two, and the rest half that. */
    public static ShadowAtlas pack(List<Aim> aims, int largest) {
        int quarters = aims.size() + 3;
        int across = 2;
        while (across * across < quarters) {
            across *= 2;
        }
        int size = Math.min(across * largest / 2, 2 * largest);
        int unit = size / across;
        // Squares laid along a Z curve, largest first, leave no gaps.
        List<Tile> tiles = new ArrayList<>();
        for (Aim aim : aims) {
            int place = tiles.isEmpty() ? 0 : tiles.size() + 3;
            int pixels = tiles.isEmpty() ? 2 * unit : unit;
            tiles.add(new Tile(aim.at(pixels), unit * evenBits(place), unit * evenBits(place >> 1), pixels));
        }
        return new ShadowAtlas(List.copyOf(tiles));
    }

    public int width() {
        return tiles.stream().mapToInt(tile -> tile.x + tile.size).max().orElseThrow();
    }

    public int height() {
        return tiles.stream().mapToInt(tile -> tile.y + tile.size).max().orElseThrow();
    }

    private static int evenBits(int bits) {
        return bits == 0 ? 0 : (bits & 1) | evenBits(bits >> 2) << 1;
    }
}
