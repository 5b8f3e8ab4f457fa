package org.lobesmith.renderer.pass;

import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;

/** Accumulates every light and the environment into the diffuse and specular buffers, in one visit to each pixel. */
final class LightingPass extends Owner {
    private final Device device;
    private final Framebuffer framebuffer = own(new Framebuffer());
    private final Texture diffuse = own(Texture.flat(Format.R11G11B10F));
    private final Texture specular = own(Texture.flat(Format.R11G11B10F));
    private final Texture grazing = own(Texture.flat(Format.R11G11B10F));

    LightingPass(Device device) {
        this.device = device;
    }

    LightBuffers draw(Shot shot, Surfaces surfaces, LightCullingPass.@Nullable Tiles tiles, Shadows shadows) {
        framebuffer.drawTo(
                diffuse.resize(shot.width(), shot.height()),
                specular.resize(shot.width(), shot.height()),
                grazing.resize(shot.width(), shot.height()));
        Program program = device.use(
                "lighting",
                shot.needs(
                        Feature.DETAIL,
                        Feature.SKIN,
                        Feature.HAIR,
                        Feature.PLAIN_LIGHTS,
                        Feature.SHAPED_LIGHTS,
                        Feature.SHADOWS,
                        Feature.ENVIRONMENT,
                        Feature.OCCLUSION));
        surfaces.bind(shot.bind(program));
        shadows.bind(program);
        if (tiles != null) {
            tiles.bind(program);
        }
        device.cover();
        return new LightBuffers(diffuse, specular, grazing, diffuse);
    }
}
