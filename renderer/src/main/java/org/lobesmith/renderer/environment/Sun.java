package org.lobesmith.renderer.environment;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.sampling.Sobol;
import org.lobesmith.renderer.scene.LatLong;
import org.lobesmith.renderer.scene.Vec3;

/**
 * A small, strong source lifted out of a panorama to be lit as a directional light. Sampled with the rest it would
 * sparkle, overflow half floats, and cast no shadow.
 *
 * @param spread directions across the source, in proportion to its brightness, which accumulation steps through
 */
public record Sun(Vec3 towards, Rgb illuminance, float diameterDegrees, List<Vec3> spread) {
    private static final float SEARCH_COSINE = (float) Math.cos(Math.toRadians(6));

    private static final float WIDEST_DEGREES = 7;

    /** A wider source, such as a studio lamp, is occluded like the rest of the panorama instead of casting a shadow. */
    private static final float WIDEST_SHADOW_DEGREES = 3;

    /** Radiance above this multiple of the panorama's mean belongs to the sun. */
    private static final float THRESHOLD = 40;

    /** A source with less than this share of the panorama's light is left in it. */
    private static final float LEAST_SHARE = 0.04f;

    private static final int SPREAD_DIRECTIONS = 256;

    /** Finds the sun, if there is one, and removes its light from the image. */
    static Optional<Sun> liftFrom(FloatImage panorama) {
        LatLong layout = new LatLong(panorama.width(), panorama.height());
        double total = 0;
        float peak = -1;
        Vec3 peakDirection = Vec3.ZERO;
        for (int y = 0; y < panorama.height(); y++) {
            float solidAngle = layout.solidAngle(y);
            for (int x = 0; x < panorama.width(); x++) {
                float luminance = panorama.rgb(x, y).luminance();
                total += luminance * solidAngle;
                if (luminance > peak) {
                    peak = luminance;
                    peakDirection = layout.direction(x, y);
                }
            }
        }
        float threshold = (float) (THRESHOLD * total / (4 * Math.PI));
        List<Beam> beams = new ArrayList<>();
        Map<Integer, Float> keptShares = new HashMap<>();
        for (int y = 0; y < panorama.height(); y++) {
            for (int x = 0; x < panorama.width(); x++) {
                Rgb radiance = panorama.rgb(x, y);
                if (radiance.luminance() > threshold && layout.direction(x, y).dot(peakDirection) > SEARCH_COSINE) {
                    float kept = threshold / radiance.luminance();
                    keptShares.put(y * panorama.width() + x, kept);
                    beams.add(new Beam(layout.direction(x, y), radiance.times((1 - kept) * layout.solidAngle(y))));
                }
            }
        }
        if (beams.isEmpty()) {
            return Optional.empty();
        }
        Sun sun = of(beams);
        if (sun.illuminance.luminance() < LEAST_SHARE * total || sun.diameterDegrees > WIDEST_DEGREES) {
            return Optional.empty();
        }
        keptShares.forEach((texel, kept) -> {
            for (int at = 4 * texel; at < 4 * texel + 3; at++) {
                panorama.rgba()[at] *= kept;
            }
        });
        return Optional.of(sun);
    }

    private static Sun of(List<Beam> beams) {
        Rgb illuminance = beams.stream().map(Beam::illuminance).reduce(Rgb.BLACK, Rgb::plus);
        ToDoubleFunction<Beam> share = beam -> beam.illuminance().luminance() / illuminance.luminance();
        Vec3 towards = beams.stream()
                .map(beam -> beam.towards().times((float) share.applyAsDouble(beam)))
                .reduce(Vec3.ZERO, Vec3::plus)
                .normalized();
        double variance = beams.stream()
                .mapToDouble(beam -> share.applyAsDouble(beam)
                        * Math.pow(beam.towards().minus(towards).length(), 2))
                .sum();
        List<Vec3> spread = new ArrayList<>();
        for (int index = 0; index < SPREAD_DIRECTIONS; index++) {
            double left = Sobol.x(index);
            int chosen = -1;
            while (left >= 0 && chosen < beams.size() - 1) {
                left -= share.applyAsDouble(beams.get(++chosen));
            }
            spread.add(beams.get(chosen).towards());
        }
        // An even disc of radius R has a variance of R^2 / 2.
        return new Sun(towards, illuminance, (float) Math.toDegrees(2 * Math.sqrt(2 * variance)), List.copyOf(spread));
    }

    public boolean castsShadows() {
        return diameterDegrees <= WIDEST_SHADOW_DEGREES;
    }

    /** The direction to light from in one sample of an accumulating picture. */
    public Vec3 towards(int sample) {
        return sample == 0 ? towards : spread.get(sample % spread.size());
    }
}
