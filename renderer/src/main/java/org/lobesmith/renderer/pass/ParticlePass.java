package org.lobesmith.renderer.pass;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Framebuffer.Slice;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.ShaderPrelude;
import org.lobesmith.renderer.particles.DepthSlabs;
import org.lobesmith.renderer.scene.Emitter;

/** Draws particles at 1/16 size, with the moments of depth that composite them by variance depth map (Bungie, SIGGRAPH 2013). */
final class ParticlePass extends Pass {
    private static final int BLOCK = ShaderPrelude.PARTICLE_BLOCK;

    private final SpriteDrawer sprites = own(new SpriteDrawer(device));
    private final Texture farthest = own(Texture.flat(Format.R32F));
    private final Texture layers = own(Texture.array(Format.RGBA16F).filtered());
    private final Texture merged = own(Texture.flat(Format.RGBA16F).filtered());
    private final Framebuffer depthBuffer = own(new Framebuffer());
    private final Framebuffer slabBuffer = own(new Framebuffer());
    private final Framebuffer mergeBuffer = own(new Framebuffer());

    ParticlePass(Device device) {
        super("particles", device);
    }

    /** Even beside full-size particles, transparent surfaces read these buffers to find what is in front of them. */
    @Override
    boolean isNeeded(Shot shot) {
        return shot.has(Feature.PARTICLES)
                && (!shot.frame().fullSizeParticles()
                        || !shot.transparent().isEmpty()
                        || shot.frame().view() == View.PARTICLE_DEPTH);
    }

    @Override
    ParticleBuffers draw(Shot shot, Outputs earlier) {
        Probes probes = earlier.get(Probes.class);
        DepthSlabs sorted = sprites.prepare(shot, probes);
        int across = shot.across(BLOCK);
        int down = shot.down(BLOCK);
        depthBuffer.drawTo(farthest.resize(across, down));
        earlier.bind(device.use("farthest-depth"));
        device.cover();

        layers.resize(across, down, 2 * DepthSlabs.COUNT);
        float fade = SpriteDrawer.FADE_SHARE
                * (float) shot.emitters().stream()
                        .mapToDouble(Emitter::size)
                        .max()
                        .orElseThrow();
        ParticleBuffers buffers =
                new ParticleBuffers(farthest, layers, merged.resize(across, down), sorted.slabs(), fade);
        if (device.isSoftware()) {
            drawSlabs(shot, probes, buffers, Feature.COLOUR, Feature.MOMENTS);
        } else {
            // Blending into both targets at once takes a GPU nearly twice as long as drawing twice.
            drawSlabs(shot, probes, buffers, Feature.COLOUR);
            drawSlabs(shot, probes, buffers, Feature.MOMENTS);
        }
        mergeBuffer.drawTo(merged);
        buffers.bind(device.use("particle-merge"));
        device.cover();
        return buffers;
    }

    private void drawSlabs(Shot shot, Probes probes, ParticleBuffers buffers, Feature... outputs) {
        Program program = sprites.use(probes, farthest, Set.of(outputs))
                .set(
                        "uTargetShare",
                        (float) shot.width() / (BLOCK * layers.width()),
                        (float) shot.height() / (BLOCK * layers.height()));
        for (int index = 0; index < DepthSlabs.COUNT; index++) {
            List<Slice> targets = new ArrayList<>();
            for (Feature output : outputs) {
                targets.add(new Slice(layers, output == Feature.MOMENTS ? DepthSlabs.COUNT + index : index, 0));
            }
            slabBuffer.drawTo(targets, null).clearColours();
            program.set("uSlabRange", buffers.middle(index), buffers.reach(index));
            sprites.draw(buffers.slab(index).first(), buffers.slab(index).count());
        }
    }

    @Override
    void forget() {
        sprites.forget();
    }
}
