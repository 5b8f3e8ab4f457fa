package org.lobesmith.renderer.pass;

import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;

/**
 * Lights, shades and tone-maps a moving frame in one visit to each pixel. Writing the light buffers and reading them back
 * costs as much as several lights, so a frame in which no other pass needs them keeps its sums in registers.
 */
final class GlancePass extends Pass {
    /** The picture is in the display, and nowhere else. */
    private record Displayed() implements Output {}

    private final DisplayPass display;

    GlancePass(Device device, DisplayPass display) {
        super("lighting and shading", device);
        this.display = display;
    }

    /** Whether nothing has to come between lighting and the display. */
    static boolean suits(Shot shot) {
        Frame frame = shot.frame();
        return !shot.scattersSkin()
                && shot.transparent().isEmpty()
                && frame.view() == View.FINAL
                && !frame.look().has(Effect.BLOOM)
                && !frame.fullSizeParticles()
                && !frame.transparentBackground();
    }

    @Override
    boolean isNeeded(Shot shot) {
        return shot.glance();
    }

    @Override
    Output draw(Shot shot, Outputs earlier) {
        display.target(shot.projection().region());
        LightTiles.cover(device, shot, "glance", shot.needs(Feature.PANORAMA, Feature.PARTICLES), program -> {
            earlier.bind(shot.bind(program));
            ShadingPass.bindBackground(program, shot);
            DisplayPass.bindExposure(program, shot.frame());
        });
        return new Displayed();
    }
}
