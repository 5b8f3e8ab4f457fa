package org.lobesmith.renderer.builtin;

import static org.lobesmith.renderer.builtin.Curves.mix;
import static org.lobesmith.renderer.builtin.Curves.smoothstep;
import static org.lobesmith.renderer.builtin.Curves.square;

import java.util.List;
import org.lobesmith.renderer.scene.Vec3;

/**
 * The way of one strand over the scalp, in millimetres.
 *
 * @param guide the control points of the curve that it follows
 * @param neighbour those of a curve close by, which tells which way is sideways
 * @param start the share of the way along the guide where its root is
 * @param height how far it stands off the scalp at its fullest
 * @param drift how far it crosses its neighbours between its middle and either end
 * @param gather how far it is drawn sideways into its clump
 */
record Lock(
        List<Vec3> guide,
        List<Vec3> neighbour,
        float start,
        float height,
        float waves,
        float phase,
        float drift,
        float gather) {
    private static final float WAVE_WIDTH = 4.5f;
    private static final float WAVE_SWELL = 0.14f;
    private static final float CLEARANCE = 1.5f;

    Vec3 at(float share, Scalp scalp) {
        // Points lie closer near the root, where the strand bends most.
        float along = mix(start, 1, share * (0.6f + 0.4f * share));
        Vec3 point = Comb.along(guide, along);
        Vec3 sideways = Comb.along(neighbour, along).minus(point).normalized();
        float rise = 1 - square(square(1 - Math.min(1, 2 * share)));
        float body = rise * smoothstep(1.3f, 0.6f, along);
        float wave = 2 * (float) Math.PI * waves * along + phase;
        float sway = Math.min(1, waves) * WAVE_WIDTH * (float) Math.sin(wave);
        float swell = 1 + WAVE_SWELL * smoothstep(0.1f, 0.4f, along) * (float) Math.cos(wave);
        Vec3 swayed = point.plus(sideways.times(body * (sway + drift * (2 * along - 1) + gather)));
        return scalp.above(swayed, CLEARANCE * rise + body * height * swell);
    }
}
