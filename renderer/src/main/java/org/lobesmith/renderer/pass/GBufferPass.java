package org.lobesmith.renderer.pass;

import java.util.List;
import java.util.stream.Stream;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Framebuffer.Slice;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

/** Fills the G-buffer. It holds a slot where other renderers hold specular parameters. */
final class GBufferPass extends Owner {
    private final Device device;
    private final SurfaceDrawer drawer;
    private final Memo<List<Surface>, List<Surface>> withoutHighlights = new Memo<>();
    private final Framebuffer framebuffer = own(new Framebuffer());
    private final GBuffer targets = new GBuffer(
            own(Texture.flat(Format.RGBA8)),
            own(Texture.flat(Format.RG16)),
            own(Texture.flat(Format.RGBA8)),
            own(Texture.flat(Format.DEPTH24)));

    GBufferPass(Device device, SurfaceDrawer drawer) {
        this.device = device;
        this.drawer = drawer;
    }

    /** All that the G-buffer depends on. Lobes are not among it, and tint and roughness only for hair. */
    List<?> inputs(Shot shot) {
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
        return List.of(shot.projection(), shot.sample(), shot.opaque(), surfaces, forHair, shot.features());
    }

    GBuffer draw(Shot shot) {
        List<Slice> colours = Stream.of(targets.albedoAndSlot(), targets.normal(), targets.detail())
                .limit(shot.has(Feature.DETAIL) ? 3 : 2)
                .map(texture -> Slice.of(texture.resize(shot.width(), shot.height())))
                .toList();
        // Depth alone tells the background, so the colours need no clearing.
        framebuffer
                .drawTo(colours, targets.depth().resize(shot.width(), shot.height()))
                .clearDepth();
        drawer.drawOpaque(
                shot,
                shot.opaque(),
                shot.projection().viewpoint(),
                features -> shot.bind(device.use("surface", "gbuffer", features)));
        return targets;
    }
}
