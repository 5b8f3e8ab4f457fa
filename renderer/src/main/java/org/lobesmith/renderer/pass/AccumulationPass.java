package org.lobesmith.renderer.pass;

import org.lobesmith.renderer.gl.Blending;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;

/** Averages a resting picture's samples, which gives anti-aliasing and lets every sampled effect converge. */
final class AccumulationPass extends Owner {
    private final Device device;
    private final Framebuffer framebuffer = own(new Framebuffer());
    private final Texture mean = own(Texture.flat(Format.RGBA32F).filtered());

    AccumulationPass(Device device) {
        this.device = device;
    }

    /** Adds the sample with that index, and returns the mean so far. */
    Texture add(Texture radiance, int sample) {
        framebuffer.drawTo(mean.resize(radiance.width(), radiance.height()));
        device.use("copy").set("uSource", radiance);
        Blending.mix(1f / (sample + 1), device::cover);
        return mean;
    }
}
