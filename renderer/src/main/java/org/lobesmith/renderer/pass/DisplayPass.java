package org.lobesmith.renderer.pass;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.view.Region;

/** Applies bloom, exposure and the tone map, and encodes to 8-bit sRGB. */
final class DisplayPass extends Owner {
    private static final Set<View> LIGHT_VIEWS =
            Set.of(View.FINAL, View.DIFFUSE_LIGHT, View.SPECULAR_LIGHT, View.PROBES);

    private final Device device;
    private final Framebuffer framebuffer = own(new Framebuffer());
    private final Texture display = own(Texture.flat(Format.RGBA8));

    DisplayPass(Device device) {
        this.device = device;
    }

    /** Draws a region of a frame; {@code glow} covers the whole frame. */
    void draw(Frame frame, Region region, Texture radiance, @Nullable Texture glow) {
        View view = frame.view();
        Program program = device.use("display", glow == null ? Set.of() : Set.of(Feature.BLOOM))
                .set("uRadiance", radiance)
                .set("uToneMap", LIGHT_VIEWS.contains(view))
                .set("uEncode", view == View.ALBEDO || view == View.SPECULAR_COLOR)
                .set("uGlow", glow)
                .set("uGlowShare", frame.look().bloom())
                .set(
                        "uGlowPlacement",
                        1f / frame.width(),
                        1f / frame.height(),
                        (float) region.x() / frame.width(),
                        (float) region.y() / frame.height());
        bindExposure(program, frame);
        target(region);
        device.cover();
    }

    /** Directs drawing at the display. */
    void target(Region region) {
        framebuffer.drawTo(display.resize(region.width(), region.height()));
    }

    /** Sets the uniform of {@code tone-map.glsl}. */
    static void bindExposure(Program program, Frame frame) {
        float exposure = LIGHT_VIEWS.contains(frame.view())
                ? (float) Math.pow(2, frame.look().exposure())
                : 1;
        program.set("uExposure", exposure / ShotPlanner.gain(frame.look()));
    }

    void read(int[] argb) {
        framebuffer.readArgb(argb);
    }
}
