package org.lobesmith.renderer.pass;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.gl.Blending;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Framebuffer.Slice;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;

/** Draws transparent surfaces over the shaded picture, lit by the probes. */
final class TransparentPass extends Owner {
    private final Device device;
    private final SurfaceDrawer drawer;
    private final Framebuffer framebuffer = own(new Framebuffer());

    TransparentPass(Device device, SurfaceDrawer drawer) {
        this.device = device;
        this.drawer = drawer;
    }

    /** The particles are already in the picture; each surface puts back over itself those that lie in front of it. */
    void draw(Shot shot, Texture radiance, GBuffer gBuffer, Probes probes, @Nullable ParticleBuffers particles) {
        framebuffer.drawTo(List.of(Slice.of(radiance)), gBuffer.depth());
        Memo<Set<Feature>, Program> inUse = new Memo<>();
        Blending.over(() -> drawer.drawSorted(
                shot,
                shot.transparent(),
                (item, features) -> inUse.get(features, () -> prepare(shot, features, probes, particles))
                        .set("uGrid", probes.gridFor(item.bounds()))));
    }

    private Program prepare(
            Shot shot, Set<Feature> surfaceFeatures, Probes probes, @Nullable ParticleBuffers particles) {
        Set<Feature> features = shot.needs(Feature.ENVIRONMENT, Feature.PARTICLES);
        features.addAll(surfaceFeatures);
        Program program = probes.bind(shot.bind(device.use("surface", "transparent", features)));
        shot.environment().bindHarmonics(program, shot.frame().scene().environment());
        if (particles != null) {
            particles.bind(program);
        }
        return program;
    }
}
