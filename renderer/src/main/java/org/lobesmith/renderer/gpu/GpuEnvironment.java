package org.lobesmith.renderer.gpu;

import java.util.List;
import java.util.Optional;
import org.lobesmith.renderer.environment.Ambience;
import org.lobesmith.renderer.environment.Harmonics;
import org.lobesmith.renderer.environment.Sun;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Framebuffer.Slice;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.renderer.scene.Wrap;

/** A panorama on the GPU: as it came, for the background, and as cubes, which are cheaper to look up. */
public final class GpuEnvironment extends Owner {
    private static final int DIFFUSE_FACE = 16;
    private static final int SMALLEST_FACE = 8;
    private static final int LARGEST_FACE = 512;

    private final Texture panorama;
    private final Texture radiance;
    private final Texture diffuse;
    private final Harmonics harmonics;
    private final float scale;
    private final Optional<Sun> sun;
    private final Vec3 brightest;

    GpuEnvironment(Device device, Framebuffer framebuffer, Ambience ambience) {
        harmonics = ambience.harmonics();
        scale = ambience.scale();
        sun = ambience.sun();
        brightest = ambience.brightest();
        panorama = own(upload(ambience.radiance()));

        int face = Math.max(SMALLEST_FACE, Math.min(LARGEST_FACE, Integer.highestOneBit(panorama.width() / 3)));
        int levels = Integer.numberOfTrailingZeros(face);
        radiance = own(Texture.cube(Format.RGBA16F, face, levels));
        drawFaces(device, framebuffer, device.use("cube-from-panorama").set("uPanorama", panorama), radiance, 0);
        for (int level = 1; level < levels; level++) {
            radiance.showLevels(level - 1, level - 1);
            drawFaces(device, framebuffer, device.use("cube-reduce").set("uCube", radiance), radiance, level);
        }
        radiance.showLevels(0, levels - 1);

        diffuse = own(Texture.cube(Format.RGBA16F, DIFFUSE_FACE, 1));
        try (Texture source = upload(ambience.diffuse())) {
            drawFaces(device, framebuffer, device.use("cube-from-panorama").set("uPanorama", source), diffuse, 0);
        }
    }

    private static Texture upload(FloatImage image) {
        return Texture.flat(Format.RGBA16F)
                .filtered()
                .wrapped(Wrap.REPEAT, Wrap.CLAMP)
                .resize(image.width(), image.height())
                .upload(image.rgba());
    }

    private static void drawFaces(Device device, Framebuffer framebuffer, Program program, Texture cube, int level) {
        for (int face = 0; face < Texture.CUBE_FACES; face++) {
            framebuffer.drawTo(List.of(new Slice(cube, face, level)), null);
            program.set("uFace", face).set("uFaceSize", (float) (cube.width() >> level));
            device.cover();
        }
    }

    /** The panorama's sun as a light in the world, for one sample. */
    public Optional<DirectionalLight> sunLight(Environment settings, int sample) {
        return sun.map(found -> new DirectionalLight(
                toWorld(found.towards(sample), settings).times(-1),
                found.illuminance().times(settings.color()),
                1,
                found.castsShadows(),
                Math.max(0.5f, found.diameterDegrees())));
    }

    /** The world direction that most of its light comes from. */
    public Vec3 brightest(Environment settings) {
        return toWorld(brightest, settings);
    }

    /** Sets the uniforms of {@code environment.glsl}; radiance is multiplied by {@code gain}. */
    public void bind(Program program, Environment settings, float gain) {
        double turn = Math.toRadians(settings.rotationDegrees());
        program.set("uPanorama", panorama)
                .set("uEnvironment", radiance)
                .set("uEnvironmentDiffuse", diffuse)
                .set("uEnvironmentColour", settings.color().times(scale * gain))
                .set("uEnvironmentTurn", (float) Math.cos(turn), (float) Math.sin(turn))
                .set("uEnvironmentTexels", (float) Texture.CUBE_FACES * radiance.width() * radiance.width());
    }

    /** Sets the uniforms of {@code environment-harmonics.glsl}. */
    public void bindHarmonics(Program program, Environment settings) {
        List<Rgb> turned = harmonics
                .turnedAboutY((float) Math.toRadians(settings.rotationDegrees()))
                .coefficients();
        for (int index = 0; index < turned.size(); index++) {
            program.set("uEnvironmentHarmonics[" + index + "]", turned.get(index));
        }
    }

    private static Vec3 toWorld(Vec3 direction, Environment settings) {
        return Vec3.of(direction.toJoml().rotateY((float) Math.toRadians(settings.rotationDegrees())));
    }
}
