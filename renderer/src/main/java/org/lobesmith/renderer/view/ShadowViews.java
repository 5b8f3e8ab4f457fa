package org.lobesmith.renderer.view;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.LocalLight;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.SpotLight;
import org.lobesmith.renderer.scene.Vec3;

/**
 * Chooses the views that a light's shadows are drawn from, finest first. A point uses the first view that holds it,
 * and that one rule serves cascades, spot cones and the faces of a cube.
 */
public final class ShadowViews {
    /** The share of each view, from its centre, that points are looked up in. The rest is room for the filter. */
    public static final float USED_SHARE = 0.94f;

    /** A cone wider than this is drawn as a cube. */
    private static final float WIDEST_CONE_DEGREES = 62;

    /** An object may sink into a floor by this share of its size, and still stand on it. */
    private static final float SUNKEN_SHARE = 0.02f;

    private static final List<Vec3> CUBE_FACES = List.of(
            new Vec3(0, -1, 0),
            new Vec3(1, 0, 0),
            new Vec3(-1, 0, 0),
            new Vec3(0, 0, 1),
            new Vec3(0, 0, -1),
            new Vec3(0, 1, 0));

    /** A view whose resolution is not yet chosen. */
    public record Aim(Vec3 eye, Vec3 forward, boolean perspective, float halfWidth, float near, float far) {
        public Viewpoint at(int pixels) {
            return Viewpoint.square(eye, forward, perspective, halfWidth / USED_SHARE, near, far, pixels);
        }
    }

    private record Sphere(Vec3 centre, float radius) {}

    private final List<Box> casters;
    private final Box all;
    private final Box scene;
    private final List<Sphere> focus = new ArrayList<>();

    /** Views fit the casters, and reach as deep as the scene, since a penumbra grows towards its receiver. */
    public ShadowViews(List<Box> casters, Box scene, Camera camera, float aspect) {
        this.casters = casters;
        this.scene = scene;
        this.all = casters.stream().reduce(Box::union).orElseThrow();
        // Sizes and centres are snapped, so that orbiting and small moves reuse the maps and their edges do not crawl.
        double seen = 1.15 * camera.distance() * camera.tanHalfFovY() * Math.max(1, aspect);
        float radius = (float) Math.pow(2, Math.ceil(2 * Math.log(seen) / Math.log(2)) / 2);
        for (; focus.size() < 2 && all.radius() > 1.8f * radius; radius *= 5) {
            float step = radius / 8;
            focus.add(new Sphere(
                    Vec3.of(camera.target().toJoml().div(step).round().mul(step)), radius));
        }
    }

    /** Whether a box is a level sheet that everything else stands on, and a light shines down on: it can shade nothing. */
    public static boolean isFloor(Box box, List<Box> all, List<Light> lights) {
        float level = box.max().y();
        return box.size().y() <= 1e-5f * box.longestSide()
                && all.stream().allMatch(other -> other.min().y() >= level - SUNKEN_SHARE * other.longestSide())
                && lights.stream().filter(Light::shadows).allMatch(light -> shinesDownOn(light, level));
    }

    private static boolean shinesDownOn(Light light, float level) {
        if (light instanceof DirectionalLight sun) {
            return sun.direction().y() < 0;
        }
        return ((LocalLight) light).position().y() > level;
    }

    public List<Aim> of(Light light) {
        if (light instanceof DirectionalLight sun) {
            return parallel(sun.direction().normalized());
        }
        if (light instanceof SpotLight spot) {
            return fromPoint(spot.position(), spot.range(), spot.direction().normalized(), spot.outerDegrees());
        }
        PointLight bulb = (PointLight) light;
        return fromPoint(bulb.position(), bulb.range(), CUBE_FACES.get(0), 180);
    }

    private List<Aim> parallel(Vec3 forward) {
        Matrix4f rotation = Camera.lookingAlong(forward);
        Box seen = casters.stream()
                .map(box -> box.transformed(rotation))
                .reduce(Box::union)
                .orElseThrow();
        Vec3 centre = Vec3.of(rotation.transpose(new Matrix4f())
                .transformDirection(seen.centre().toJoml()));
        float margin = 0.01f * all.radius();
        float depth = seen.max().z() - scene.transformed(rotation).min().z() + 2 * margin;
        List<Sphere> spheres = new ArrayList<>(focus);
        spheres.add(
                new Sphere(centre, 0.51f * Math.max(seen.size().x(), seen.size().y())));
        List<Aim> aims = new ArrayList<>();
        for (Sphere sphere : spheres) {
            Vec3 eye = sphere.centre.plus(forward.times(
                    centre.minus(sphere.centre).dot(forward) - seen.size().z() / 2 - margin));
            aims.add(new Aim(eye, forward, false, sphere.radius, 0, depth));
        }
        return aims;
    }

    private List<Aim> fromPoint(Vec3 eye, float range, Vec3 axis, float coneDegrees) {
        float far = Math.min(range, 1.01f * (scene.centre().minus(eye).length() + scene.radius()));
        // Half the distance allows for the corners of a cube's face; inside a box, anything may be close.
        float near = (float) casters.stream()
                .mapToDouble(box -> Math.max(0.45f * box.distanceTo(eye), 0.001f * Math.min(box.radius(), far)))
                .min()
                .orElseThrow();
        near = Math.min(Math.max(near, 1e-5f * far), far / 2);
        float coneTangent = (float) Math.tan(Math.toRadians(Math.min(coneDegrees, WIDEST_CONE_DEGREES)));
        List<Aim> aims = new ArrayList<>();
        Sphere everything = new Sphere(all.centre(), all.radius());
        for (Sphere sphere :
                Stream.concat(focus.stream().limit(1), Stream.of(everything)).toList()) {
            Vec3 offset = sphere.centre.minus(eye);
            float tangent = sphere.radius / (float) Math.sqrt(offset.dot(offset) - sphere.radius * sphere.radius);
            if (tangent < 0.6f * coneTangent) {
                aims.add(new Aim(eye, offset.normalized(), true, tangent, near, far));
                if (sphere.equals(everything)) {
                    return aims;
                }
            }
        }
        if (coneDegrees <= WIDEST_CONE_DEGREES) {
            aims.add(new Aim(eye, axis, true, coneTangent, near, far));
        } else {
            for (Vec3 face : CUBE_FACES) {
                aims.add(new Aim(eye, face, true, 1.001f, near, far));
            }
        }
        return aims;
    }
}
