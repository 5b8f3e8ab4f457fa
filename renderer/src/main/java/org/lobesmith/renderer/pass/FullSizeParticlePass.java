package org.lobesmith.renderer.pass;

import java.util.Set;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.particles.DepthSlabs;

/** Draws sprites straight into the picture: the slow, exact way that 1/16 size is measured against. */
final class FullSizeParticlePass extends Pass {
    private final SpriteDrawer sprites = own(new SpriteDrawer(device));
    private final Framebuffer framebuffer = own(new Framebuffer());

    FullSizeParticlePass(Device device) {
        super("particles", device);
    }

    @Override
    boolean isNeeded(Shot shot) {
        return shot.has(Feature.PARTICLES) && shot.frame().fullSizeParticles();
    }

    @Override
    Radiance draw(Shot shot, Outputs earlier) {
        Radiance radiance = earlier.get(Radiance.class);
        Probes probes = earlier.get(Probes.class);
        DepthSlabs sorted = sprites.prepare(shot, probes);
        framebuffer.drawTo(radiance.texture());
        sprites.use(probes, earlier.get(GBuffer.class).depth(), Set.of(Feature.COLOUR))
                .set("uTargetShare", 1, 1);
        sprites.draw(0, sorted.sorted().size());
        return radiance;
    }

    @Override
    void forget() {
        sprites.forget();
    }
}
