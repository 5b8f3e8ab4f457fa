package org.lobesmith.renderer.pass;

import java.util.List;
import java.util.Set;
import org.lobesmith.renderer.gl.Blending;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Framebuffer.Slice;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;

/** Draws transparent surfaces over the shaded picture, lit by the probes. */
final class TransparentPass extends Pass {
    private final SurfaceDrawer drawer = own(new SurfaceDrawer());
    private final Framebuffer framebuffer = own(new Framebuffer());

    TransparentPass(Device device) {
        super("transparents", device);
    }

    @Override
    boolean isNeeded(Shot shot) {
        return !shot.transparent().isEmpty();
    }

    /** The particles are already in the picture; each surface puts back over itself those that lie in front of it. */
    @Override
    Radiance draw(Shot shot, Outputs earlier) {
        Radiance radiance = earlier.get(Radiance.class);
        Probes probes = earlier.get(Probes.class);
        framebuffer.drawTo(
                List.of(Slice.of(radiance.texture())),
                earlier.get(GBuffer.class).depth());
        Memo<Set<Feature>, Program> inUse = new Memo<>();
        Blending.over(() -> drawer.drawSorted(shot, shot.transparent(), drawable -> {
            Set<Feature> features = drawable.style().features();
            return inUse.get(features, () -> prepare(shot, features, earlier))
                    .set("uGrid", probes.gridFor(drawable.bounds()));
        }));
        return radiance;
    }

    private Program prepare(Shot shot, Set<Feature> surfaceFeatures, Outputs earlier) {
        Set<Feature> features = shot.needs(Feature.ENVIRONMENT, Feature.PARTICLES);
        features.addAll(surfaceFeatures);
        Program program = earlier.bind(shot.bind(device.use("surface", "transparent", features)));
        shot.environment().bindHarmonics(program, shot.frame().scene().environment());
        return program;
    }
}
