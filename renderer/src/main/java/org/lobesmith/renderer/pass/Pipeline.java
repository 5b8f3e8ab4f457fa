package org.lobesmith.renderer.pass;

import java.util.List;
import java.util.Optional;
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

    /** All that lies between the geometry and the picture. Probes and particles are null where nothing needs them. */
    private record Lit(
            Shot shot,
            Surfaces surfaces,
            LightBuffers light,
            @Nullable Probes probes,
            @Nullable ParticleBuffers particles) {}

    /** Draws one sample, and returns its radiance. */
    Texture draw(Frame frame, Region region, int sample) {
        return shade(light(planner.plan(frame, region, sample)));
    }

    /** Draws a first sample straight to the display if shading is its last pass, and otherwise returns its radiance. */
    @Nullable
    Texture glance(Frame frame, Region region, DisplayPass display) {
        Lit lit = light(planner.plan(frame, region, 0));
        if (!lit.shot.transparent().isEmpty()
                || frame.view() != View.FINAL
                || frame.look().has(Effect.BLOOM)
                || frame.fullSizeParticles()
                || frame.transparentBackground()) {
            return shade(lit);
        }
        timer.run(
                "shading",
                () -> shadingPass.drawToDisplay(lit.shot, lit.surfaces.gBuffer(), lit.light, lit.particles, display));
        return null;
    }

    private Lit light(Shot shot) {
        device.checkWanted();
        uniforms.uploadView(shot);
        Shadows shadows = timer.timeIf(shot.has(Feature.SHADOWS), "shadows", () -> shadowPass.draw(shot))
                .orElse(Shadows.NONE);
        Surfaces surfaces = drawnSurfaces.get(gBufferPass.inputs(shot), () -> drawSurfaces(shot));
        GBuffer gBuffer = surfaces.gBuffer();

        uniforms.uploadLights(shot, shadows);
        LightCullingPass.Tiles tiles = timer.timeIf(
                        shot.lights().words() > 0, "light culling", () -> cullingPass.draw(shot, gBuffer))
                .orElse(null);
        LightBuffers direct = timer.time("lighting", () -> lightingPass.draw(shot, surfaces, tiles, shadows));
        LightBuffers light = timer.timeIf(shot.scattersSkin(), "skin", () -> skinPass.draw(shot, gBuffer, direct))
                .orElse(direct);

        Optional<Probes> probes = timer.timeIf(shot.needsProbes(), "probes", () -> probePass.draw(shot, shadows));
        Optional<ParticleBuffers> particles = probes.flatMap(gathered -> timer.timeIf(
                shot.needsParticleBuffers(), "particles", () -> particlePass.draw(shot, gBuffer, gathered)));
        return new Lit(shot, surfaces, light, probes.orElse(null), particles.orElse(null));
    }

    private Surfaces drawSurfaces(Shot shot) {
        GBuffer gBuffer = timer.time("g-buffer", () -> gBufferPass.draw(shot));
        return new Surfaces(
                gBuffer,
                timer.timeIf(shot.has(Feature.OCCLUSION), "occlusion", () -> occlusionPass.draw(shot, gBuffer))
                        .orElse(null));
    }

    private Texture shade(Lit lit) {
        Shot shot = lit.shot;
        GBuffer gBuffer = lit.surfaces.gBuffer();
        Probes probes = lit.probes;
        boolean fullSize = shot.frame().fullSizeParticles();
        Texture radiance = timer.time(
                "shading", () -> shadingPass.draw(shot, gBuffer, lit.light, fullSize ? null : lit.particles));
        if (probes != null && fullSize && shot.has(Feature.PARTICLES)) {
            timer.run("particles", () -> particlePass.drawFullSize(shot, radiance, gBuffer, probes));
        }
        if (probes != null && !shot.transparent().isEmpty()) {
            timer.run("transparents", () -> transparentPass.draw(shot, radiance, gBuffer, probes, lit.particles));
        }
        if (shot.frame().view() != View.FINAL) {
            timer.run("view", () -> viewPass.draw(shot, radiance, lit.surfaces, lit.light, probes, lit.particles));
        }
        return radiance;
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
