package org.lobesmith.renderer.pass;

import static org.lwjgl.opengl.GL41C.glFlush;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Framebuffer.Slice;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

/** Fills the G-buffer. It holds a slot where other renderers hold specular parameters. */
final class GBufferPass extends Pass {

    private final SurfaceDrawer drawer = own(new SurfaceDrawer());
    private final Memo<List<Surface>, List<Surface>> withoutHighlights = new Memo<>();
    private final Framebuffer framebuffer = own(new Framebuffer());
    private final Texture core = own(Texture.flat(Format.R32UI));
    private final Texture layers = own(Texture.array(Format.RGBA8));
    private final Texture depth = own(Texture.flat(Format.DEPTH24));
    private long edition;

    GBufferPass(Device device) {
        super("g-buffer", device);
    }

    @Override
    boolean isNeeded(Shot shot) {
        return true;
    }

    /** All that the G-buffer depends on. Lobes are not among it, and tint and roughness only for hair. */
    @Override
    Optional<List<?>> inputs(Shot shot, Outputs earlier) {
        List<Surface> all = shot.materials().surfaces();
        List<Surface> surfaces = withoutHighlights.get(
                all,
                () -> all.stream()
                        .map(surface -> surface.kind() == Kind.HAIR
                                ? surface
                                : surface.withTint(Tint.PLASTIC).withRoughnessId(0))
                        .toList());
        List<?> forHair = shot.has(Feature.HAIR)
                ? List.of(shot.key(), shot.frame().materials().roughness())
                : List.of();
        return Optional.of(
                List.of(shot.projection(), shot.sample(), shot.opaque(), surfaces, forHair, shot.features()));
    }

    @Override
    GBuffer draw(Shot shot, Outputs earlier) {
        int layerCount = shot.has(Feature.DETAIL) ? 2 : 1;
        List<Slice> colours = new ArrayList<>(List.of(Slice.of(core.resize(shot.width(), shot.height()))));
        if (!shot.has(Feature.LEAN)) {
            layers.resize(shot.width(), shot.height(), layerCount);
            IntStream.range(0, layerCount).forEach(layer -> colours.add(new Slice(layers, layer, 0)));
        }
        // Depth alone tells the background, so the colours need no clearing.
        framebuffer.drawTo(colours, depth.resize(shot.width(), shot.height())).clearDepth();
        // The GPU clears while the instances are sorted.
        glFlush();
        drawer.drawOpaque(
                shot,
                shot.opaque(),
                shot.projection().viewpoint(),
                features -> shot.bind(device.use("surface", "gbuffer", features)));
        return new GBuffer(core, layers, depth, edition++);
    }
}
