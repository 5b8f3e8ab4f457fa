package org.lobesmith.renderer.pass;

import java.util.List;
import java.util.Set;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Framebuffer.Slice;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.ShaderPrelude;
import org.lobesmith.renderer.particles.DepthSlabs;
import org.lobesmith.renderer.scene.Emitter;

/** Draws particles at 1/16 size, with the moments of depth that composite them by variance depth map (Bungie, SIGGRAPH 2013). */
final class ParticlePass extends Owner {
    private static final int BLOCK = ShaderPrelude.PARTICLE_BLOCK;

    private final Device device;
    private final SpriteDrawer sprites;
    private final Texture farthest = own(Texture.flat(Format.R32F));
    private final Texture colours = own(Texture.array(Format.RGBA16F).filtered());
    private final Texture moments = own(Texture.array(Format.RGBA16F).filtered());
    private final Texture merged = own(Texture.flat(Format.RGBA16F).filtered());
    private final Framebuffer depthBuffer = own(new Framebuffer());
    private final Framebuffer slabBuffer = own(new Framebuffer());
    private final Framebuffer mergeBuffer = own(new Framebuffer());
    private final Framebuffer pictureBuffer = own(new Framebuffer());

    ParticlePass(Device device) {
        this.device = device;
        this.sprites = own(new SpriteDrawer(device));
    }

    ParticleBuffers draw(Shot shot, GBuffer gBuffer, Probes probes) {
        DepthSlabs sorted = sprites.prepare(shot, probes);
        int across = shot.across(BLOCK);
        int down = shot.down(BLOCK);
        depthBuffer.drawTo(farthest.resize(across, down));
        gBuffer.bind(device.use("farthest-depth"));
        device.cover();

        colours.resize(across, down, DepthSlabs.COUNT);
        moments.resize(across, down, DepthSlabs.COUNT);
        float fade = SpriteDrawer.FADE_SHARE
                * (float) shot.emitters().stream()
                        .mapToDouble(Emitter::size)
                        .max()
                        .orElseThrow();
        ParticleBuffers buffers =
                new ParticleBuffers(farthest, colours, moments, merged.resize(across, down), sorted.slabs(), fade);
        // Two draws, since blending into both targets at once takes a GPU nearly twice as long.
        drawSlabs(shot, probes, buffers, colours, Set.of());
        drawSlabs(shot, probes, buffers, moments, Set.of(Feature.MOMENTS));
        mergeBuffer.drawTo(merged);
        buffers.bind(device.use("particle-merge"));
        device.cover();
        return buffers;
    }

    private void drawSlabs(Shot shot, Probes probes, ParticleBuffers buffers, Texture layers, Set<Feature> features) {
        Program program = buffers.bind(sprites.use(probes, farthest, features))
                .set(
                        "uTargetShare",
                        (float) shot.width() / (BLOCK * layers.width()),
                        (float) shot.height() / (BLOCK * layers.height()));
        for (int index = 0; index < DepthSlabs.COUNT; index++) {
            slabBuffer.drawTo(List.of(new Slice(layers, index, 0)), null).clearColours();
            if (index < buffers.slabs().size()) {
                program.set("uSlab", index);
                sprites.draw(
                        buffers.slabs().get(index).first(),
                        buffers.slabs().get(index).count());
            }
        }
    }

    /** Draws the same sprites straight into the picture: the slow, exact way that 1/16 size is measured against. */
    void drawFullSize(Shot shot, Texture radiance, GBuffer gBuffer, Probes probes) {
        DepthSlabs sorted = sprites.prepare(shot, probes);
        pictureBuffer.drawTo(radiance);
        sprites.use(probes, gBuffer.depth(), Set.of()).set("uTargetShare", 1, 1);
        sprites.draw(0, sorted.sorted().size());
    }

    void forget() {
        sprites.forget();
    }
}
