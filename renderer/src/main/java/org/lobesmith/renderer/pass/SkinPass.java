package org.lobesmith.renderer.pass;

import static org.lwjgl.opengl.GL41C.glViewport;

import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.GpuScene;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.view.Region;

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
        Region skin = shot.projection()
                .covered(shot.opaque().stream()
                        .filter(item ->
                                SurfaceDrawer.kinds(item, shot.materials()).contains(Kind.SKIN))
                        .map(GpuScene.Item::bounds)
                        .reduce(Box::union)
                        .orElseThrow());
        glViewport(skin.x(), skin.y(), skin.width(), skin.height());
        light.bind(gBuffer.bind(shot.bind(device.use("skin"))));
        device.cover();
        return light.withScattered(scattered);
    }
}
