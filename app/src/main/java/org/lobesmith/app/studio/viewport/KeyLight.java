package org.lobesmith.app.studio.viewport;

import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.LocalLight;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.SpotLight;
import org.lobesmith.renderer.scene.Vec3;

/**
 * Places the scene's first light by a point of a disc, as the camera sees it: at the centre it shines from the camera,
 * halfway out it grazes, and at the rim it is behind the target. X is right and y is down.
 */
final class KeyLight {
    private static final double RIM = 0.98;
    private static final Light ADDED = DirectionalLight.of(new Vec3(0.4f, -0.5f, -1), Rgb.WHITE, 2.5f);

    private KeyLight() {}

    static Point2D place(SceneSetup scene, Camera camera) {
        Vector3f seen =
                camera.rotation().transformDirection(towards(of(scene), camera).toJoml());
        double angle = Math.atan2(Math.hypot(seen.x, seen.y), seen.z);
        return new Point2D(seen.x, -seen.y).normalize().multiply(angle / Math.PI);
    }

    /** Turns the light so that the centre of its highlight falls on a point of a surface. */
    static SceneSetup mirroredAt(SceneSetup scene, Camera camera, Vec3 point, Vec3 normal) {
        Vec3 mirrored =
                Vec3.of(point.minus(camera.position()).normalized().toJoml().reflect(normal.toJoml()));
        Light light = of(scene);
        if (light instanceof DirectionalLight) {
            return turned(scene, camera, mirrored);
        }
        // A lamp keeps its distance from the target, so it goes where the mirrored ray leaves that sphere.
        Vec3 offset = point.minus(camera.target());
        float radius = towards(light, camera).length();
        float along = offset.dot(mirrored);
        float reach = (float) Math.sqrt(Math.max(0, along * along - offset.dot(offset) + radius * radius)) - along;
        return turned(
                scene, camera, reach > 0 ? offset.plus(mirrored.times(reach)).normalized() : mirrored);
    }

    /** A scene without lights gets one. A lamp circles the camera's target, and a spot turns with it. */
    static SceneSetup movedTo(SceneSetup scene, Camera camera, Point2D place) {
        double angle = Math.PI * Math.min(RIM, place.magnitude());
        Point2D across = place.normalize().multiply(Math.sin(angle));
        Vec3 towards = CameraMoves.toWorld(
                camera, new Vec3((float) across.getX(), (float) -across.getY(), (float) Math.cos(angle)));
        return turned(scene, camera, towards);
    }

    private static SceneSetup turned(SceneSetup scene, Camera camera, Vec3 towards) {
        Light light = of(scene);
        Quaternionf turn = new Quaternionf().rotationTo(towards(light, camera).toJoml(), towards.toJoml());
        UnaryOperator<Vec3> turned = vector -> Vec3.of(turn.transform(vector.toJoml()));
        UnaryOperator<Vec3> circled = point -> camera.target().plus(turned.apply(point.minus(camera.target())));
        Light moved;
        if (light instanceof PointLight point) {
            moved = point.withPosition(circled.apply(point.position()));
        } else if (light instanceof SpotLight spot) {
            moved = spot.withPosition(circled.apply(spot.position())).withDirection(turned.apply(spot.direction()));
        } else {
            moved = ((DirectionalLight) light).withDirection(towards.times(-1));
        }
        return scene.withLights(
                Stream.concat(Stream.of(moved), scene.lights().stream().skip(1)).toList());
    }

    private static Light of(SceneSetup scene) {
        return scene.lights().isEmpty() ? ADDED : scene.lights().get(0);
    }

    private static Vec3 towards(Light light, Camera camera) {
        Vec3 towards = light instanceof LocalLight lamp
                ? lamp.position().minus(camera.target())
                : ((DirectionalLight) light).direction().times(-1);
        return towards.length() > 0 ? towards : camera.forward().times(-1);
    }
}
