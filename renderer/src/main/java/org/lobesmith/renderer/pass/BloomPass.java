package org.lobesmith.renderer.pass;

import java.util.ArrayList;
import java.util.List;
import org.lobesmith.renderer.gl.Blending;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;

/** A wide, soft blur of the picture, from a pyramid of halvings (Jimenez 2014). */
final class BloomPass extends Owner {
    /** The pyramid ends at this height, and its last levels make the glow, so it looks the same at any picture size. */
    private static final int SMALLEST_HEIGHT = 12;

    private static final int GLOWING_LEVELS = 5;

    private final Device device;
    private final List<Texture> levels = new ArrayList<>();
    private final List<Framebuffer> framebuffers = new ArrayList<>();

    BloomPass(Device device) {
        this.device = device;
    }

    Texture draw(Texture picture) {
        int count = 0;
        Texture source = picture.filtered();
        do {
            if (count == levels.size()) {
                levels.add(own(Texture.flat(Format.RGBA16F).filtered()));
                framebuffers.add(own(new Framebuffer()));
            }
            Texture half = levels.get(count).resize((source.width() + 1) / 2, (source.height() + 1) / 2);
            blur(source, count++, 0.75f, 1);
            source = half;
        } while (source.height() > SMALLEST_HEIGHT);

        int finest = Math.max(0, count - GLOWING_LEVELS);
        for (int level = count - 2; level >= finest; level--) {
            // This share leaves every level with the same weight.
            blur(levels.get(level + 1), level, 0.6f, 1 - 1f / (count - level));
        }
        return levels.get(finest);
    }

    private void blur(Texture source, int level, float reachTexels, float share) {
        framebuffers.get(level).drawTo(levels.get(level));
        device.use("bloom")
                .set("uSource", source)
                .set("uReach", reachTexels / source.width(), reachTexels / source.height());
        Blending.mix(share, device::cover);
    }
}
