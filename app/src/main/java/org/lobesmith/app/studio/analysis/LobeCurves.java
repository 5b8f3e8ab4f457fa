package org.lobesmith.app.studio.analysis;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.LobeSampler;
import org.lobesmith.renderer.material.Reflectance;

/**
 * A lobe's measurements in one plane through the normal, with a specular colour of white.
 *
 * @param azimuthDegrees the plane's angle on the canvas, anticlockwise from its x axis
 */
record LobeCurves(Reflectance reflectance, float azimuthDegrees) {
    static final int STEEPEST_VIEW_DEGREES = 88;

    private static final int ENERGY_SAMPLES = 4096;
    private static final int ENERGY_STEP_DEGREES = 4;
    private static final int POLAR_STEPS = 360;

    /** A value at an angle from the normal, which is positive on the far side from the light. */
    record Reading(double degrees, Rgb value) {}

    /** The radiance sent in each direction. A narrow lobe falls between even steps, so it gets steps of its own too. */
    List<Reading> scattering(float incidenceDegrees) {
        Vector3f light = direction(-incidenceDegrees);
        return IntStream.range(0, POLAR_STEPS)
                .mapToDouble(step -> 180 * (step + 0.5) / POLAR_STEPS - 90)
                .flatMap(degrees -> DoubleStream.of(
                        degrees,
                        incidenceDegrees
                                + 2
                                        * Math.toDegrees(
                                                Math.atan(reflectance.stretch() * Math.tan(Math.toRadians(degrees))))))
                .filter(degrees -> Math.abs(degrees) < 90)
                .sorted()
                .mapToObj(degrees -> new Reading(degrees, reflectance.highlight(light, direction(degrees), Rgb.WHITE)))
                .toList();
    }

    /** The share of an even environment that reaches the viewer, by the viewer's angle. */
    List<Reading> energy() {
        List<LobeSampler.Sample> samples = LobeSampler.draw(reflectance.painting(), ENERGY_SAMPLES);
        return IntStream.iterate(
                        0, degrees -> degrees <= STEEPEST_VIEW_DEGREES, degrees -> degrees + ENERGY_STEP_DEGREES)
                .mapToObj(degrees -> new Reading(degrees, reflectance.reflectedEnergy(direction(degrees), samples)))
                .toList();
    }

    private Vector3f direction(double degreesFromNormal) {
        return new Vector3f(0, 0, 1)
                .rotateY((float) Math.toRadians(degreesFromNormal))
                .rotateZ((float) Math.toRadians(azimuthDegrees));
    }
}
