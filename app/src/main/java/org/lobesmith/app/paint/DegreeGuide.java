package org.lobesmith.app.paint;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Reflectance;

/**
 * A circle on the disc, where the half vector leans from the normal by a round angle. On a model that is how far the
 * surface has turned from the centre of the highlight, so the circles move with roughness.
 */
public record DegreeGuide(float degrees, float radius) {
    private static final float[] ROUND_DEGREES = {0.02f, 0.05f, 0.1f, 0.2f, 0.5f, 1, 2, 5, 10, 15, 20, 30, 45, 60, 75};
    private static final float LEAST_GAP = 0.19f;
    private static final float OUTERMOST = 0.93f;

    /** The circles that fit on the disc without crowding, innermost first. */
    public static List<DegreeGuide> at(float roughness) {
        Reflectance lobe = new Reflectance(Painting.GGX, roughness);
        List<DegreeGuide> guides = new ArrayList<>();
        float previous = 0;
        for (float degrees : ROUND_DEGREES) {
            float radius = lobe.discPoint(new Vector3f(0, 0, 1).rotateY((float) Math.toRadians(degrees)))
                    .length();
            if (radius >= previous + LEAST_GAP && radius <= OUTERMOST) {
                guides.add(new DegreeGuide(degrees, radius));
                previous = radius;
            }
        }
        return guides;
    }

    /** The angle at any radius. */
    public static double degreesAt(float radius, float roughness) {
        Vector3f half = new Reflectance(Painting.GGX, roughness).halfVector(radius, 0);
        return Math.toDegrees(Math.atan2(Math.abs(half.x), half.z));
    }
}
