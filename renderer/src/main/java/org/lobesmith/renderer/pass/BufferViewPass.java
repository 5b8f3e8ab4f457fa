package org.lobesmith.renderer.pass;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.ShaderPrelude;
import org.lobesmith.renderer.view.ProbeGrid;

/** Replaces the picture with one of the buffers that made it. */
final class BufferViewPass extends Owner {
    private final Device device;
    private final Framebuffer framebuffer = own(new Framebuffer());

    BufferViewPass(Device device) {
        this.device = device;
    }

    void draw(
            Shot shot,
            Texture radiance,
            Surfaces surfaces,
            LightBuffers light,
            @Nullable Probes probes,
            @Nullable ParticleBuffers particles) {
        framebuffer.drawTo(radiance);
        View view = shot.frame().view();
        Program program =
                switch (view) {
                    case PROBES -> Objects.requireNonNull(probes).bind(device.use("view-probes"));
                    case PARTICLE_DEPTH -> device.use("view-particle-depth", shot.needs(Feature.PARTICLES));
                    default ->
                        device.use(
                                "view-gbuffer",
                                shot.needs(Feature.DETAIL, Feature.SKIN, Feature.HAIR, Feature.OCCLUSION));
                };
        light.bind(surfaces.bind(shot.bind(program)))
                .set("uView", ShaderPrelude.code(view))
                .set("uBackgroundCover", shot.frame().transparentBackground() ? 0f : 1f);
        if (particles != null) {
            particles.bind(program);
        }
        device.cover();
        if (view == View.PROBES) {
            drawProbes(Objects.requireNonNull(probes), surfaces);
        }
    }

    /** Each probe as a ball that its own harmonics light. */
    private void drawProbes(Probes probes, Surfaces surfaces) {
        Program program = surfaces.bind(probes.bind(device.use("probe-ball", "probe-ball", Set.of())));
        for (int index = 0; index < probes.grids().size(); index++) {
            ProbeGrid grid = probes.grids().get(index);
            program.set("uGrid", index);
            device.drawGenerated(0, 6 * grid.columns() * grid.rows() * grid.slices());
        }
    }
}
