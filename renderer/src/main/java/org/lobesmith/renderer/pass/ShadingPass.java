package org.lobesmith.renderer.pass;

import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Environment;

/** Applies albedo and specular colour to the light buffers, and draws the background. */
final class ShadingPass extends Owner {
    private final Device device;
    private final Framebuffer framebuffer = own(new Framebuffer());
    private final Texture radiance = own(Texture.flat(Format.RGBA16F));

    ShadingPass(Device device) {
        this.device = device;
    }

    /** Returns premultiplied radiance, with coverage in alpha. */
    Texture draw(Shot shot, GBuffer gBuffer, LightBuffers light) {
        framebuffer.drawTo(radiance.resize(shot.width(), shot.height()));
        Program program = device.use("shading", shot.needs(Feature.SKIN, Feature.HAIR, Feature.PANORAMA));
        bindBackground(light.bind(gBuffer.bind(shot.bind(program))), shot);
        device.cover();
        return radiance;
    }

    private static void bindBackground(Program program, Shot shot) {
        Environment settings = shot.frame().scene().environment();
        float cover = shot.frame().transparentBackground() ? 0 : 1;
        Rgb colour = (settings.background() == Environment.Background.COLOR
                        ? settings.backgroundColor()
                        : settings.panorama().rgb(0, 0).times(settings.color()))
                .times(cover * shot.gain());
        program.set("uBackground", colour.r(), colour.g(), colour.b(), cover)
                .set("uBlurred", settings.background() == Environment.Background.BLURRED)
                .set("uSunRadiance", Rgb.BLACK);
        shot.environment().sunLight(settings, 0).ifPresent(sun -> {
            float radius = (float) Math.toRadians(sun.softnessDegrees()) / 2;
            program.set("uSunDirection", sun.direction().times(-1))
                    .set("uSunRadius", radius)
                    .set("uSunRadiance", sun.color().times(shot.gain() / ((float) Math.PI * radius * radius)));
        });
    }
}
