package org.lobesmith.renderer.pass;

import java.util.Set;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Environment;

/** Applies albedo and specular colour to the light buffers, over the background and under the 1/16-size particles. */
final class ShadingPass extends Pass {

    private final Framebuffer framebuffer = own(new Framebuffer());
    private final Texture radiance = own(Texture.flat(Format.RGBA16F));

    ShadingPass(Device device) {
        super("shading", device);
    }

    @Override
    boolean isNeeded(Shot shot) {
        return !shot.glance();
    }

    @Override
    Radiance draw(Shot shot, Outputs earlier) {
        framebuffer.drawTo(radiance.resize(shot.width(), shot.height()));
        Set<Feature> features = shot.needs(Feature.SKIN, Feature.HAIR, Feature.PANORAMA);
        Feature.PARTICLES.addTo(
                features, shot.has(Feature.PARTICLES) && !shot.frame().fullSizeParticles());
        bindBackground(earlier.bind(shot.bind(device.use("shading", features))), shot);
        device.cover();
        return new Radiance(radiance);
    }

    /** Sets the uniforms of {@code lib/picture.glsl}. */
    static void bindBackground(Program program, Shot shot) {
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
