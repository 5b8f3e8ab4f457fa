package org.lobesmith.renderer.pass;

import static org.lwjgl.opengl.GL41C.glViewport;

import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.view.Region;

/** Scatters the diffuse light buffer under skin, in screen space. */
final class SkinPass extends Pass {

    private final Framebuffer framebuffer = own(new Framebuffer());
    private final Texture scattered = own(Texture.flat(Format.RGBA16F));

    SkinPass(Device device) {
        super("skin", device);
    }

    @Override
    boolean isNeeded(Shot shot) {
        return shot.scattersSkin();
    }

    @Override
    LightBuffers draw(Shot shot, Outputs earlier) {
        framebuffer.drawTo(scattered.resize(shot.width(), shot.height()));
        Region skin = shot.projection()
                .covered(shot.opaque().stream()
                        .filter(drawable -> drawable.kinds().contains(Kind.SKIN))
                        .map(Drawable::bounds)
                        .reduce(Box::union)
                        .orElseThrow());
        glViewport(skin.x(), skin.y(), skin.width(), skin.height());
        earlier.bind(shot.bind(device.use("skin")));
        device.cover();
        return earlier.get(LightBuffers.class).withScattered(scattered);
    }
}
