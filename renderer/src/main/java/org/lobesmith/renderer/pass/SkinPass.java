package org.lobesmith.renderer.pass;

import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;

/** Scatters the diffuse light buffer under skin, in screen space. */
final class SkinPass extends Owner {
    private final Device device;
    private final Framebuffer framebuffer = own(new Framebuffer());
    private final Texture scattered = own(Texture.flat(Format.RGBA16F));

    SkinPass(Device device) {
        this.device = device;
    }

    LightBuffers draw(Shot shot, GBuffer gBuffer, LightBuffers light) {
        framebuffer.drawTo(scattered.resize(shot.width(), shot.height()));
        light.bind(gBuffer.bind(shot.bind(device.use("skin"))));
        device.cover();
        return light.withScattered(scattered);
    }
}
