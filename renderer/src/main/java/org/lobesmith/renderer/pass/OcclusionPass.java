package org.lobesmith.renderer.pass;

import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;

/** Screen-space ambient occlusion, at half size. */
final class OcclusionPass extends Owner {
    /** The radius that is searched, as a share of the picture's height, which suits a scene of any size. */
    static final float RADIUS_SHARE = 0.045f;

    private final Device device;
    private final Framebuffer framebuffer = own(new Framebuffer());
    private final Texture occlusion = own(Texture.flat(Format.RG16F));

    OcclusionPass(Device device) {
        this.device = device;
    }

    Texture draw(Shot shot, GBuffer gBuffer) {
        framebuffer.drawTo(occlusion.resize(shot.across(2), shot.down(2)));
        gBuffer.bind(device.use("occlusion"))
                .set("uRadiusPixels", RADIUS_SHARE * shot.frame().height());
        device.cover();
        return occlusion;
    }
}
