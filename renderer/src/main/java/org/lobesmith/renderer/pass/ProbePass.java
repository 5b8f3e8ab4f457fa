package org.lobesmith.renderer.pass;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Framebuffer.Slice;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.GpuScene.Item;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.view.ProbeGrid;

/** Gathers all lights, their shadows and the environment into spherical harmonics, wherever transparents and particles are. */
final class ProbePass extends Owner {
    private static final int LAYERS = 8;

    private final Device device;
    private final Framebuffer framebuffer = own(new Framebuffer());
    private final Texture layers = own(Texture.array(Format.RGBA16F).filtered());
    private final Memo<List<?>, List<ProbeGrid>> placed = new Memo<>();

    ProbePass(Device device) {
        this.device = device;
    }

    Probes draw(Shot shot, Shadows shadows) {
        List<Box> users = Stream.concat(
                        shot.transparent().stream().map(Item::bounds),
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
        Program program = probes.bind(shot.bind(device.use(
                "probes",
                shot.needs(Feature.PLAIN_LIGHTS, Feature.SHAPED_LIGHTS, Feature.SHADOWS, Feature.ENVIRONMENT))));
        shot.environment().bindHarmonics(program, shot.frame().scene().environment());
        shadows.bind(program);
        device.cover();
        return probes;
    }
}
