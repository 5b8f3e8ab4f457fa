package org.lobesmith.renderer.frame;

import java.util.Optional;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Vec3;

/**
 * What one pixel shows.
 *
 * @param instance an index into the scene's instances
 * @param normal the one that shades it, after the normal map
 * @param albedo after maps and vertex colours
 * @param roughness after the roughness map
 * @param keyLightPoint the point of the lobe's disc that the key light reads here; empty where it is behind the surface
 */
public record SurfacePoint(
        int instance,
        int slot,
        Vec3 position,
        Vec3 normal,
        Rgb albedo,
        float roughness,
        Optional<DiscPoint> keyLightPoint) {

    /** A point of a painting: x right, y up, radius 1 at the rim. */
    public record DiscPoint(float x, float y) {}
}
