package org.lobesmith.renderer.environment;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.LatLong;
import org.lobesmith.renderer.scene.Vec3;

/**
 * A panorama made ready for lighting.
 *
 * @param radiance without the sun, and divided by {@code scale} so that it fits half floats
 * @param diffuse what a white matte surface facing each way shows, likewise
 * @param brightest the direction of the key light in a scene that has no lights
 */
public record Ambience(
        FloatImage radiance, FloatImage diffuse, Harmonics harmonics, float scale, Optional<Sun> sun, Vec3 brightest) {

    private static final int RADIANCE_WIDTH = 4096;
    private static final int BEAMS_WIDTH = 64;
    private static final int DIFFUSE_WIDTH = 48;

    /** The brightest texel that is left, stored. Half floats reach 65504, and filtering needs some room. */
    private static final float STORED_PEAK = 16_384;

    public static Ambience of(FloatImage panorama) {
        FloatImage radiance = Panoramas.reduced(panorama, RADIANCE_WIDTH);
        Optional<Sun> sun = Sun.liftFrom(radiance);
        float scale = normalise(radiance.rgba());
        List<Beam> beams = Panoramas.beams(radiance, BEAMS_WIDTH);
        Vec3 brightest = sun.map(Sun::towards).orElseGet(() -> brightest(beams));
        return new Ambience(
                radiance,
                LatLong.paint(DIFFUSE_WIDTH, normal -> diffuse(beams, normal)),
                Harmonics.of(beams),
                scale,
                sun,
                brightest);
    }

    private static float normalise(float[] rgba) {
        float peak = Float.MIN_NORMAL * STORED_PEAK;
        for (int at = 0; at < rgba.length; at++) {
            peak = at % 4 == 3 ? peak : Math.max(peak, rgba[at]);
        }
        float scale = peak / STORED_PEAK;
        for (int at = 0; at < rgba.length; at++) {
            rgba[at] /= at % 4 == 3 ? 1 : scale;
        }
        return scale;
    }

    private static Rgb diffuse(List<Beam> beams, Vec3 normal) {
        float red = 0;
        float green = 0;
        float blue = 0;
        for (Beam beam : beams) {
            float facing = beam.towards().dot(normal);
            if (facing > 0) {
                red += facing * beam.illuminance().r();
                green += facing * beam.illuminance().g();
                blue += facing * beam.illuminance().b();
            }
        }
        return new Rgb(red, green, blue).times(1 / (float) Math.PI);
    }

    /** The centre of the patch of sky that gives most light; an even sky gives the zenith. */
    private static Vec3 brightest(List<Beam> beams) {
        Beam peak = Collections.max(
                beams, Comparator.comparingDouble(beam -> beam.illuminance().luminance()));
        Vec3 centre = beams.stream()
                .filter(beam -> beam.towards().dot(peak.towards()) > 0.85f)
                .map(beam -> beam.towards().times(beam.illuminance().luminance()))
                .reduce(Vec3.ZERO, Vec3::plus);
        boolean even = peak.illuminance().luminance()
                <= 2
                        * beams.stream()
                                .mapToDouble(beam -> beam.illuminance().luminance())
                                .average()
                                .orElseThrow();
        return even ? new Vec3(0, 1, 0) : centre.normalized();
    }
}
