package org.lobesmith.renderer.pass;

import java.util.List;
import java.util.Optional;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;

/** Screen-space ambient occlusion, at half size. */
final class OcclusionPass extends Pass {
    /** The radius that is searched, as a share of the picture's height, which suits a scene of any size. */
    static final float RADIUS_SHARE = 0.045f;

    private final Framebuffer framebuffer = own(new Framebuffer());
    private final Texture occlusion = own(Texture.flat(Format.RG16F));

    OcclusionPass(Device device) {
        super("occlusion", device);
    }

    @Override
    boolean isNeeded(Shot shot) {
        return shot.has(Feature.OCCLUSION);
    }

    @Override
    Optional<List<?>> inputs(Shot shot, Outputs earlier) {
        return Optional.of(List.of(earlier.get(GBuffer.class)));
    }

    @Override
    Occlusion draw(Shot shot, Outputs earlier) {
        framebuffer.drawTo(occlusion.resize(shot.across(2), shot.down(2)));
        earlier.bind(device.use("occlusion"))
                .set("uRadiusPixels", RADIUS_SHARE * shot.frame().height());
        device.cover();
        return new Occlusion(occlusion);
    }
}
