package org.lobesmith.renderer.pass;

import java.util.List;
import java.util.Optional;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Survey;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.PassTimer;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.view.Region;

/** The frame, pass by pass. A pass that has nothing to do is skipped. */
final class Pipeline extends Owner {
    private final Device device;
    private final ShotPlanner planner;
    private final ViewUniforms view = own(new ViewUniforms());
    private final PassTimer timer = own(new PassTimer());
    private final List<Pass> passes;

    Pipeline(Device device, DisplayPass display) {
        this.device = device;
        planner = own(new ShotPlanner(device));
        passes = List.of(
                new ShadowPass(device),
                new GBufferPass(device),
                new OcclusionPass(device),
                new LightCullingPass(device),
                new LightingPass(device),
                new SkinPass(device),
                new ProbePass(device),
                new ParticlePass(device),
                new ShadingPass(device),
                new FullSizeParticlePass(device),
                new TransparentPass(device),
                new BufferViewPass(device),
                new GlancePass(device, display));
        passes.forEach(this::own);
    }

    /** Draws one sample, and returns its radiance. */
    Texture draw(Frame frame, Region region, int sample) {
        return run(planner.plan(frame, region, sample)).get(Radiance.class).texture();
    }

    /** Draws a first sample straight to the display if it can, and otherwise returns its radiance. */
    Optional<Texture> glance(Frame frame, Region region) {
        Shot shot = planner.plan(frame, region, 0);
        return run(GlancePass.suits(shot) ? shot.asGlance() : shot)
                .find(Radiance.class)
                .map(Radiance::texture);
    }

    private Outputs run(Shot shot) {
        device.checkWanted();
        view.upload(shot);
        Outputs outputs = new Outputs();
        for (Pass pass : passes) {
            if (pass.isNeeded(shot)) {
                outputs.add(pass.run(shot, outputs, timer));
            }
        }
        return outputs;
    }

    Survey survey(Frame frame) {
        Shot shot = planner.plan(frame, Region.all(frame), 0);
        view.upload(shot);
        return SurveyPass.draw(device, shot);
    }

    PassTimer timer() {
        return timer;
    }

    /** Drops all work that the next frame could reuse. */
    void forget() {
        passes.forEach(Pass::forget);
    }
}
