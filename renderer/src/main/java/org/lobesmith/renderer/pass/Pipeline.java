package org.lobesmith.renderer.pass;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Survey;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.PassTimer;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.view.Region;

/** The frame, pass by pass. A pass that has nothing to do is skipped. */
final class Pipeline extends Owner {
    private final Device device;
    private final ShotPlanner planner;
    private final SurfaceDrawer drawer = own(new SurfaceDrawer());
    private final SharedUniforms uniforms = own(new SharedUniforms());
    private final PassTimer timer = own(new PassTimer());
    private final Memo<List<?>, Surfaces> drawnSurfaces = new Memo<>();

    private final ShadowPass shadowPass;
    private final GBufferPass gBufferPass;
    private final OcclusionPass occlusionPass;
    private final LightCullingPass cullingPass;
    private final LightingPass lightingPass;
    private final SkinPass skinPass;
    private final ShadingPass shadingPass;
    private final ProbePass probePass;
    private final ParticlePass particlePass;
    private final TransparentPass transparentPass;
    private final BufferViewPass viewPass;

    Pipeline(Device device) {
        this.device = device;
        planner = own(new ShotPlanner(device));
        shadowPass = own(new ShadowPass(device, drawer));
        gBufferPass = own(new GBufferPass(device, drawer));
        occlusionPass = own(new OcclusionPass(device));
        cullingPass = own(new LightCullingPass(device));
        lightingPass = own(new LightingPass(device));
        skinPass = own(new SkinPass(device));
        shadingPass = own(new ShadingPass(device));
        probePass = own(new ProbePass(device));
        particlePass = own(new ParticlePass(device));
        transparentPass = own(new TransparentPass(device, drawer));
        viewPass = own(new BufferViewPass(device));
    }

    /** Draws one sample, and returns its radiance. */
    Texture draw(Frame frame, Region region, int sample) {
        Shot shot = planner.plan(frame, region, sample);
        uniforms.uploadView(shot);
        Shadows shadows = shot.has(Feature.SHADOWS) ? timer.time("shadows", () -> shadowPass.draw(shot)) : Shadows.NONE;
        uniforms.uploadLights(shot, shadows);

        Surfaces surfaces = drawnSurfaces.get(GBufferPass.inputs(shot), () -> drawSurfaces(shot));
        GBuffer gBuffer = surfaces.gBuffer();
        LightBuffers light = drawLight(shot, surfaces, shadows);
        Texture radiance = timer.time("shading", () -> shadingPass.draw(shot, gBuffer, light));

        boolean glass = !shot.transparent().isEmpty();
        Probes probes = null;
        ParticleBuffers particles = null;
        if (glass || shot.has(Feature.PARTICLES) || frame.view() == View.PROBES) {
            probes = timer.time("probes", () -> probePass.draw(shot, shadows));
            particles = shot.has(Feature.PARTICLES) ? drawParticles(shot, radiance, gBuffer, probes) : null;
        }
        Probes gathered = probes;
        ParticleBuffers cloud = particles;
        if (frame.view() != View.FINAL) {
            timer.run("view", () -> viewPass.draw(shot, radiance, surfaces, light, gathered, cloud));
        } else if (glass && gathered != null) {
            timer.run("transparents", () -> transparentPass.draw(shot, radiance, gBuffer, gathered, cloud));
        }
        return radiance;
    }

    private Surfaces drawSurfaces(Shot shot) {
        GBuffer gBuffer = timer.time("g-buffer", () -> gBufferPass.draw(shot));
        return new Surfaces(
                gBuffer,
                shot.has(Feature.OCCLUSION) ? timer.time("occlusion", () -> occlusionPass.draw(shot, gBuffer)) : null);
    }

    private LightBuffers drawLight(Shot shot, Surfaces surfaces, Shadows shadows) {
        LightCullingPass.Tiles tiles = shot.lights().words() > 0
                ? timer.time("light culling", () -> cullingPass.draw(shot, surfaces.gBuffer()))
                : null;
        LightBuffers light = timer.time("lighting", () -> lightingPass.draw(shot, surfaces, tiles, shadows));
        return shot.has(Feature.SKIN) && shot.frame().look().has(Effect.SKIN)
                ? timer.time("skin", () -> skinPass.draw(shot, surfaces.gBuffer(), light))
                : light;
    }

    private @Nullable ParticleBuffers drawParticles(Shot shot, Texture radiance, GBuffer gBuffer, Probes probes) {
        if (shot.frame().fullSizeParticles()) {
            timer.run("particles", () -> particlePass.drawFullSize(shot, radiance, gBuffer, probes));
            if (shot.transparent().isEmpty() && shot.frame().view() != View.PARTICLE_DEPTH) {
                return null;
            }
        }
        ParticleBuffers buffers = timer.time("particles", () -> particlePass.draw(shot, gBuffer, probes));
        if (!shot.frame().fullSizeParticles()) {
            timer.run("particle composite", () -> particlePass.composite(radiance, gBuffer, buffers));
        }
        return buffers;
    }

    Survey survey(Frame frame) {
        Shot shot = planner.plan(frame, Region.all(frame), 0);
        uniforms.uploadView(shot);
        return SurveyPass.draw(device, drawer, shot);
    }

    PassTimer timer() {
        return timer;
    }

    /** Drops all work that the next frame could reuse. */
    void forget() {
        drawnSurfaces.forget();
        shadowPass.forget();
        particlePass.forget();
    }
}
