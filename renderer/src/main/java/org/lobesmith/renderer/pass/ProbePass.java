package org.lobesmith.renderer.pass;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Framebuffer.Slice;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.view.ProbeGrid;

/** Gathers all lights, their shadows and the environment into spherical harmonics, wherever transparents and particles are. */
final class ProbePass extends Pass {
    private static final int LAYERS = 8;

    private final Framebuffer framebuffer = own(new Framebuffer());
    private final Texture layers = own(Texture.array(Format.RGBA16F).filtered());
    private final Memo<List<?>, List<ProbeGrid>> placed = new Memo<>();

    ProbePass(Device device) {
        super("probes", device);
    }

    @Override
    boolean isNeeded(Shot shot) {
        return !shot.transparent().isEmpty()
                || shot.has(Feature.PARTICLES)
                || shot.frame().view() == View.PROBES;
    }

    @Override
    Probes draw(Shot shot, Outputs earlier) {
        List<Box> users = Stream.concat(
                        shot.transparent().stream().map(Drawable::bounds),
                        shot.emitters().stream().map(Emitter::bounds))
                .toList();
        List<Box> boxes = users.isEmpty() ? List.of(shot.frame().scene().bounds()) : users;
        int count = shot.frame().look().probes();
        List<ProbeGrid> grids = placed.get(List.of(boxes, count), () -> ProbeGrid.covering(boxes, count));
        layers.resize(
                grids.stream()
                        .mapToInt(grid -> grid.columns() * grid.slices())
                        .max()
                        .orElseThrow(),
                grids.stream().mapToInt(ProbeGrid::rows).sum(),
                LAYERS);
        Probes probes = new Probes(layers, grids, shot.projection().viewpoint().eye());

        framebuffer.drawTo(
                IntStream.range(0, LAYERS)
                        .mapToObj(layer -> new Slice(layers, layer, 0))
                        .toList(),
                null);
        Program program = earlier.bind(shot.bind(device.use(
                "probes",
                shot.needs(Feature.PLAIN_LIGHTS, Feature.SHAPED_LIGHTS, Feature.SHADOWS, Feature.ENVIRONMENT))));
        shot.environment().bindHarmonics(program, shot.frame().scene().environment());
        probes.bind(program);
        device.cover();
        return probes;
    }
}
