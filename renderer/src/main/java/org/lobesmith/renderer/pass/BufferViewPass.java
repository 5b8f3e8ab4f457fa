package org.lobesmith.renderer.pass;

import java.util.List;
import java.util.Set;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.ShaderPrelude;
import org.lobesmith.renderer.view.ProbeGrid;

/** Replaces the picture with one of the buffers that made it. */
final class BufferViewPass extends Pass {
    private final Framebuffer framebuffer = own(new Framebuffer());

    BufferViewPass(Device device) {
        super("view", device);
    }

    @Override
    boolean isNeeded(Shot shot) {
        return shot.frame().view() != View.FINAL;
    }

    @Override
    Radiance draw(Shot shot, Outputs earlier) {
        Radiance radiance = earlier.get(Radiance.class);
        framebuffer.drawTo(radiance.texture());
        View view = shot.frame().view();
        Program program =
                switch (view) {
                    case PROBES -> device.use("view-probes");
                    case PARTICLE_DEPTH -> device.use("view-particle-depth", shot.needs(Feature.PARTICLES));
                    default ->
                        device.use(
                                "view-gbuffer",
                                shot.needs(Feature.DETAIL, Feature.SKIN, Feature.HAIR, Feature.OCCLUSION));
                };
        earlier.bind(shot.bind(program))
                .set("uView", ShaderPrelude.code(view))
                .set("uBackgroundCover", shot.frame().transparentBackground() ? 0f : 1f);
        device.cover();
        if (view == View.PROBES) {
            drawProbes(earlier);
        }
        return radiance;
    }

    /** Each probe as a ball that its own harmonics light. */
    private void drawProbes(Outputs earlier) {
        Program program = earlier.bind(device.use("probe-ball", "probe-ball", Set.of()));
        List<ProbeGrid> grids = earlier.get(Probes.class).grids();
        for (int index = 0; index < grids.size(); index++) {
            ProbeGrid grid = grids.get(index);
            program.set("uGrid", index);
            device.drawGenerated(0, 6 * grid.columns() * grid.rows() * grid.slices());
        }
    }
}
