package org.lobesmith.renderer;

import static org.lwjgl.opengl.GL41C.glFinish;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.gl.GlErrors;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.ShaderPrelude;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.pass.Film;
import org.lobesmith.renderer.view.Region;

/** A finished picture. Large ones are drawn in tiles, which bounds GPU memory and the time of any one draw. */
record Still(Device device, Frame frame, int samples, Progress progress) {
    /** A picture up to this size is one tile. */
    private static final int WHOLE_PIXELS = 2560;

    private static final int TILE_PIXELS = 1536;

    /** Tiles overlap by this share of the picture's height: as far as occlusion looks. */
    private static final float MARGIN_SHARE = 0.05f;

    private static final int GLOW_SAMPLES = 4;

    /** Hands over a region of the film, of which {@code core} belongs in the picture. */
    @FunctionalInterface
    private interface TileReader {
        void read(Film film, Region region, Region core);
    }

    Still {
        if (samples < 1) {
            throw new IllegalArgumentException("a picture needs at least one sample");
        }
    }

    FloatImage radiance() {
        float[] picture = new float[4 * frame.width() * frame.height()];
        expose((film, region, core) -> {
            float[] tile = film.readRadiance();
            for (int y = core.y(); y < core.y() + core.height(); y++) {
                System.arraycopy(
                        tile,
                        4 * region.indexOf(core.x(), y),
                        picture,
                        4 * (y * frame.width() + core.x()),
                        4 * core.width());
            }
        });
        return new FloatImage(frame.width(), frame.height(), picture);
    }

    ByteImage display() {
        byte[] picture = new byte[4 * frame.width() * frame.height()];
        try (Film overview = new Film(device)) {
            Texture wholeGlow = isTiled() && frame.look().has(Effect.BLOOM) ? glowOfWhole(overview) : null;
            expose((film, region, core) -> {
                film.develop(isTiled() ? wholeGlow : film.glow());
                int[] tile = new int[region.width() * region.height()];
                film.readDisplay(tile);
                for (int y = core.y(); y < core.y() + core.height(); y++) {
                    for (int x = core.x(); x < core.x() + core.width(); x++) {
                        putStraight(tile[region.indexOf(x, y)], picture, 4 * (y * frame.width() + x));
                    }
                }
            });
        }
        return new ByteImage(frame.width(), frame.height(), picture);
    }

    private boolean isTiled() {
        return Math.max(frame.width(), frame.height()) > WHOLE_PIXELS;
    }

    /** Bloom reaches across tiles, so it comes from a small picture of the whole frame. */
    private @Nullable Texture glowOfWhole(Film overview) {
        Frame small = frame.withSize(Math.max(1, frame.width() / 4), Math.max(1, frame.height() / 4));
        for (int sample = 0; sample < GLOW_SAMPLES; sample++) {
            overview.expose(small, Region.all(small));
        }
        return overview.glow();
    }

    private void expose(TileReader reader) {
        int side = isTiled() ? TILE_PIXELS : WHOLE_PIXELS;
        // Whole light tiles keep every tile's particle blocks on one grid.
        int margin = ShaderPrelude.TILE * (int) Math.ceil(MARGIN_SHARE * frame.height() / ShaderPrelude.TILE);
        List<Region> cores = Region.all(frame).tiles(side);
        try (Film film = new Film(device)) {
            for (int tile = 0; tile < cores.size(); tile++) {
                Region region = cores.get(tile).grown(margin, frame);
                film.forget();
                for (int sample = 0; sample < samples; sample++) {
                    film.expose(frame, region);
                    // Without the wait, progress would count commands queued, and cancelling would wait for them all.
                    glFinish();
                    GlErrors.check();
                    progress.reached((tile + (sample + 1.0) / samples) / cores.size());
                }
                reader.read(film, region, cores.get(tile));
            }
        }
        GlErrors.check();
    }

    private static void putStraight(int premultiplied, byte[] rgba, int at) {
        int alpha = premultiplied >>> 24;
        for (int channel = 0; channel < 3; channel++) {
            int value = premultiplied >> (16 - 8 * channel) & 0xFF;
            rgba[at + channel] = (byte) (alpha == 0 ? 0 : Math.min(255, (value * 255 + alpha / 2) / alpha));
        }
        rgba[at + 3] = (byte) alpha;
    }
}
