package org.lobesmith.renderer.pass;

import java.util.Set;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;

/** Accumulates every light and the environment into the diffuse and specular buffers, in one visit to each pixel. */
final class LightingPass extends Pass {
    private final Framebuffer framebuffer = own(new Framebuffer());
    private final Texture diffuse = own(Texture.flat(Format.R11G11B10F));
    private final Texture specular = own(Texture.flat(Format.R11G11B10F));
    private final Texture grazing = own(Texture.flat(Format.R11G11B10F));

    LightingPass(Device device) {
        super("lighting", device);
    }

    @Override
    boolean isNeeded(Shot shot) {
        return !shot.glance();
    }

    @Override
    LightBuffers draw(Shot shot, Outputs earlier) {
        framebuffer.drawTo(
                diffuse.resize(shot.width(), shot.height()),
                specular.resize(shot.width(), shot.height()),
                grazing.resize(shot.width(), shot.height()));
        LightTiles.cover(device, shot, "lighting", Set.of(), program -> earlier.bind(shot.bind(program)));
        return new LightBuffers(diffuse, specular, grazing, diffuse);
    }
}
