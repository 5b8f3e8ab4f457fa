package org.lobesmith.renderer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Vector3f;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.frame.Survey;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Reflectance;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.Scene;
import org.lobesmith.renderer.scene.Transform;
import org.lobesmith.renderer.scene.Vec3;

/** One renderer for all tests, and the small scenes that they share. With no OpenGL, every use of it fails. */
final class Stage {
    static final RenderThread THREAD = new RenderThread();

    static final Camera FRONT = new Camera(new Vec3(0, 0, 4), Vec3.ZERO, 32);
    static final Surface METAL = Surface.DEFAULT.withAlbedo(Rgb.WHITE).withTint(Tint.METAL);

    /** Diffuse alone: no tint, and a lobe with no highlight. */
    static final Material CHALK =
            new Material(Painting.BLACK, Surface.DEFAULT.withAlbedo(Rgb.WHITE).withTint(new Tint(Rgb.BLACK, 0)));

    /** A letter F, which shows any turn or mirroring. */
    static final Painting LETTER = Painting.of((x, y) -> Rgb.grey(
            x > -0.4f && Math.abs(y) < 0.5f && (x < -0.2f || (y > 0.3f && x < 0.4f) || (Math.abs(y) < 0.1f && x < 0.2f))
                    ? 1
                    : 0));

    private Stage() {}

    static Instance place(BuiltInMesh mesh, int slot, Vec3 position, Vec3 scale) {
        return Instance.of(mesh.geometry(), slot).withTransform(new Transform(position, Vec3.ZERO, scale));
    }

    static Instance sphere(int slot) {
        return Instance.of(BuiltInMesh.SPHERE.geometry(), slot);
    }

    /** A square that faces +Z, with u to the right and v down. */
    static Instance wall(int slot, Vec3 position, float halfSide) {
        return Instance.of(BuiltInMesh.PLANE.geometry(), slot)
                .withTransform(new Transform(position, new Vec3(90, 0, 0), Vec3.all(halfSide)));
    }

    /** White light without shadows, from a direction. */
    static DirectionalLight lightFrom(float x, float y, float z) {
        return DirectionalLight.of(new Vec3(-x, -y, -z), Rgb.WHITE, 1).withShadows(false);
    }

    /** A square picture from the front, with the materials in slots 0, 1 and so on. */
    static Frame frame(int side, List<Instance> instances, List<Light> lights, Material... materials) {
        Map<Integer, Material> slots = new HashMap<>();
        for (Material material : materials) {
            slots.put(slots.size(), material);
        }
        return Frame.of(
                Scene.EMPTY.withInstances(instances).withLights(lights), MaterialTable.of(slots), FRONT, side, side);
    }

    static Frame under(Environment environment, Frame frame) {
        return frame.withScene(frame.scene().withEnvironment(environment));
    }

    static Frame without(Effect effect, Frame frame) {
        return frame.withLook(frame.look().switched(effect, false));
    }

    static FloatImage render(Frame frame, int samples) {
        return THREAD.call(renderer -> renderer.renderRadiance(frame, samples, Progress.IGNORED));
    }

    static ByteImage display(Frame frame, int samples) {
        return THREAD.call(renderer -> renderer.renderDisplay(frame, samples, Progress.IGNORED));
    }

    static Survey survey(Frame frame) {
        return THREAD.call(renderer -> {
            try (Viewport viewport = renderer.newViewport()) {
                return viewport.survey(frame);
            }
        });
    }

    /** The unit ray through a pixel's centre, worked out apart from the renderer's own projection. */
    static Vec3 ray(Frame frame, int x, int y) {
        float pixel = 2 * frame.camera().tanHalfFovY() / frame.height();
        return Vec3.of(frame.camera()
                .rotation()
                .invert()
                .transformDirection(new Vector3f(
                        (x + 0.5f - frame.width() / 2f) * pixel, (frame.height() / 2f - y - 0.5f) * pixel, -1))
                .normalize());
    }

    /** The colour at the pixel that shows a point of the world. */
    static Rgb seenAt(Vec3 point, Frame frame, FloatImage picture) {
        Vector3f seen = frame.camera()
                .rotation()
                .transformDirection(point.minus(frame.camera().position()).toJoml());
        float scale = frame.height() / (2 * frame.camera().tanHalfFovY() * -seen.z);
        return picture.rgb((int) (frame.width() / 2f + seen.x * scale), (int) (frame.height() / 2f - seen.y * scale));
    }

    /** Where a pixel meets the unit sphere, well inside its outline. */
    static Optional<Vec3> onSphere(Frame frame, int x, int y) {
        Vec3 eye = frame.camera().position();
        Vec3 ray = ray(frame, x, y);
        float along = -eye.dot(ray);
        float inside = 1 - eye.dot(eye) + along * along;
        return inside < 0.08f ? Optional.empty() : Optional.of(eye.plus(ray.times(along - (float) Math.sqrt(inside))));
    }

    /** The summed difference from what is expected over the sum of what is expected, on the unit sphere. */
    static double errorOnSphere(Frame frame, FloatImage picture, Function<Vec3, Rgb> expected) {
        double difference = 0;
        double total = 0;
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                Optional<Vec3> point = onSphere(frame, x, y);
                if (point.isPresent()) {
                    Rgb wanted = expected.apply(point.get());
                    Rgb got = picture.rgb(x, y);
                    difference += Math.abs(got.r() - wanted.r())
                            + Math.abs(got.g() - wanted.g())
                            + Math.abs(got.b() - wanted.b());
                    total += wanted.r() + wanted.g() + wanted.b();
                }
            }
        }
        return difference / total;
    }

    static Rgb mean(FloatImage picture) {
        Rgb sum = Rgb.BLACK;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                sum = sum.plus(picture.rgb(x, y));
            }
        }
        return sum.times(1f / (picture.width() * picture.height()));
    }

    /** A world direction in the upright frame of a normal. */
    static Vector3f upright(Vec3 normal, Vec3 direction) {
        Vector3f tangent = new Vector3f(0, 1, 0).cross(normal.toJoml()).normalize();
        Vector3f world = direction.normalized().toJoml();
        return new Vector3f(world.dot(tangent), world.dot(normal.toJoml().cross(tangent)), world.dot(normal.toJoml()));
    }

    /** The material model on the CPU: radiance from a point of the unit sphere, under an illuminance of 1. */
    static Rgb shade(Material material, Vec3 point, Vec3 towardsLight, Camera camera) {
        Surface surface = material.surface();
        Vector3f light = upright(point, towardsLight);
        return new Reflectance(material.lobe(), RoughnessTable.DEFAULT.roughness(surface.roughnessId()))
                .highlight(
                        light,
                        upright(point, camera.position().minus(point)),
                        surface.tint().specularColour(surface.albedo()))
                .plus(surface.tint().diffuseColour(surface.albedo()).times(Math.max(0, light.z) / (float) Math.PI));
    }
}
