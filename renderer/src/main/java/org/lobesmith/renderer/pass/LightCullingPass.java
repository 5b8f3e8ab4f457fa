package org.lobesmith.renderer.pass;

import java.util.List;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.GpuLights;

/** Uploads the lights, and finds those that reach each tile of the screen. */
final class LightCullingPass extends Pass {
    private final GpuLights lights = own(new GpuLights());
    private final Texture depthRanges = own(Texture.flat(Format.RG32F));
    private final Texture masks = own(Texture.flat(Format.R32UI));
    private final Framebuffer rangesBuffer = own(new Framebuffer());
    private final Framebuffer masksBuffer = own(new Framebuffer());

    LightCullingPass(Device device) {
        super("light culling", device);
    }

    @Override
    boolean isNeeded(Shot shot) {
        return true;
    }

    @Override
    LightTiles draw(Shot shot, Outputs earlier) {
        // Each sample lights from another point of the sun's disc, which gives its reflection the right size.
        lights.upload(
                shot.sun().map(shot.lights()::withLast).orElse(shot.lights()),
                earlier.find(Shadows.class).map(Shadows::views).orElse(List.of()),
                shot.projection().viewpoint().eye(),
                shot.gain());

        int across = shot.across(shot.tile());
        int down = shot.down(shot.tile());
        rangesBuffer.drawTo(depthRanges.resize(2 * across, 2 * down));
        device.use("tile-depths", shot.needs(Feature.SMALL_TILES))
                .set("uDepth", earlier.get(GBuffer.class).depth());
        device.cover();

        masksBuffer.drawTo(masks.resize(across, down * Math.max(1, shot.lights().words())));
        device.use("tile-lights", shot.needs(Feature.SMALL_TILES)).set("uDepthRanges", depthRanges);
        device.cover();
        return new LightTiles(depthRanges, masks);
    }
}
