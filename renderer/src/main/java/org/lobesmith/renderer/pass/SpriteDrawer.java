package org.lobesmith.renderer.pass;

import java.util.List;
import java.util.Set;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.gl.Blending;
import org.lobesmith.renderer.gl.BufferTexture;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.StreamBuffer;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.ShaderPrelude;
import org.lobesmith.renderer.particles.DepthSlabs;
import org.lobesmith.renderer.particles.Particle;
import org.lobesmith.renderer.particles.SpriteNoise;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Wrap;

/** Uploads a moment's particles, sorted, and draws runs of them as camera-facing sprites. */
final class SpriteDrawer extends Owner {
    /** A sprite fades out over this share of its width where it meets a surface, which hides the cut. */
    static final float FADE_SHARE = 0.15f;

    private static final int PARTICLE_VECTORS = 3;
    private static final int VERTICES = 6;

    private final Device device;
    private final StreamBuffer data = own(new StreamBuffer());
    private final BufferTexture particles = own(new BufferTexture());
    private final Texture noise = own(Texture.flat(Format.RG16F));
    private final Memo<List<?>, List<Particle>> simulated = new Memo<>();
    private final Memo<List<?>, DepthSlabs> uploaded = new Memo<>();

    SpriteDrawer(Device device) {
        this.device = device;
    }

    DepthSlabs prepare(Shot shot, Probes probes) {
        if (noise.resize(SpriteNoise.SIZE, SpriteNoise.SIZE, 1)) {
            noise.upload(SpriteNoise.texels()).filtered().wrapped(Wrap.REPEAT, Wrap.REPEAT);
        }
        Frame frame = shot.frame();
        List<?> moment = List.of(shot.emitters(), frame.timeSeconds());
        return uploaded.get(List.of(moment, frame.camera(), probes.grids()), () -> {
            DepthSlabs slabs = DepthSlabs.of(
                    simulated.get(moment, () -> Particle.all(shot.emitters(), frame.timeSeconds())), frame.camera());
            upload(slabs.sorted(), shot, probes);
            return slabs;
        });
    }

    void forget() {
        simulated.forget();
        uploaded.forget();
    }

    /** Puts the sprite program to use, for a target whose texels each have a depth in {@code sceneDepth}. */
    Program use(Probes probes, Texture sceneDepth, Set<Feature> features) {
        Program program = device.use("sprite", "sprite", features);
        probes.bind(program);
        return program.set("uParticles", particles)
                .set("uNoise", noise)
                .set("uSceneDepth", sceneDepth)
                .set("uFadeShare", FADE_SHARE);
    }

    void draw(int first, int count) {
        Blending.over(() -> device.drawGenerated(VERTICES * first, VERTICES * count));
    }

    /** The layout is that of {@code sprite.vert}. */
    private void upload(List<Particle> sorted, Shot shot, Probes probes) {
        int[] styles = shot.emitters().stream()
                .mapToInt(emitter -> probes.gridFor(emitter.bounds()) << 8
                        | ShaderPrelude.code(emitter.sprite()) << 1
                        | (emitter.blend() == Emitter.Blend.ADDITIVE ? 1 : 0))
                .toArray();
        data.begin(PARTICLE_VECTORS * sorted.size());
        for (Particle particle : sorted) {
            data.put(particle.position().minus(probes.eye()), particle.size())
                    .put(particle.colour(), particle.opacity())
                    .put(
                            particle.turnRadians(),
                            particle.variety(),
                            shot.emitters().get(particle.emitter()).emission(),
                            styles[particle.emitter()]);
        }
        particles.show(data.upload());
    }
}
