package org.lobesmith.renderer.pass;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Environment;

/** Applies albedo and specular colour to the light buffers, over the background and under the 1/16-size particles. */
final class ShadingPass extends Owner {
    private final Device device;
    private final Framebuffer framebuffer = own(new Framebuffer());
    private final Texture radiance = own(Texture.flat(Format.RGBA16F));

    ShadingPass(Device device) {
        this.device = device;
    }

    /** Returns premultiplied radiance, with coverage in alpha. */
    Texture draw(Shot shot, GBuffer gBuffer, LightBuffers light, @Nullable ParticleBuffers particles) {
        framebuffer.drawTo(radiance.resize(shot.width(), shot.height()));
        use(shot, gBuffer, light, particles, false);
        device.cover();
        return radiance;
    }

    /** Tone-maps as well, which saves writing radiance and reading it back when no other pass needs it. */
    void drawToDisplay(
            Shot shot, GBuffer gBuffer, LightBuffers light, @Nullable ParticleBuffers particles, DisplayPass display) {
        display.target(
                use(shot, gBuffer, light, particles, true),
                shot.frame(),
                shot.projection().region());
        device.cover();
    }

    private Program use(
            Shot shot, GBuffer gBuffer, LightBuffers light, @Nullable ParticleBuffers particles, boolean toDisplay) {
        Set<Feature> features = shot.needs(Feature.SKIN, Feature.HAIR, Feature.PANORAMA);
        Feature.PARTICLES.addTo(features, particles != null);
        Feature.DISPLAY.addTo(features, toDisplay);
        Program program = light.bind(gBuffer.bind(shot.bind(device.use("shading", features))));
        bindBackground(program, shot);
        return particles == null ? program : particles.bind(program);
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
