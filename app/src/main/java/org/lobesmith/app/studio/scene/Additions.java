package org.lobesmith.app.studio.scene;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.SpotLight;
import org.lobesmith.renderer.scene.Transform;
import org.lobesmith.renderer.scene.Vec3;

/** New objects, lights and emitters, sized and placed to suit what is already in the scene. */
record Additions(Box bounds, Camera camera) {
    private static final Vec3 UP = new Vec3(0, 1, 0);

    /** A plane becomes a floor, and hair goes on a bust. Anything else stands beside the subject, and is no larger than that is tall. */
    SceneObject object(BuiltInMesh mesh, Box meshBounds, int slot, List<SceneObject> others) {
        SceneObject object = SceneObject.of(new MeshSource.BuiltIn(mesh), slot);
        Optional<SceneObject> bust = others.stream()
                .filter(other -> other.mesh().equals(new MeshSource.BuiltIn(BuiltInMesh.BUST)))
                .reduce((first, last) -> last);
        if (others.isEmpty()) {
            return object;
        } else if (mesh == BuiltInMesh.HAIR && bust.isPresent()) {
            return object.withTransform(bust.get().transform());
        }
        Vec3 centre = bounds.centre();
        if (mesh == BuiltInMesh.PLANE) {
            return object.withTransform(new Transform(
                    new Vec3(centre.x(), bounds.min().y(), centre.z()), Vec3.ZERO, Vec3.all(3 * bounds.radius())));
        }
        Box subject = subject();
        float scale = (subject.size().y() > 0 ? subject.size().y() : reach()) / meshBounds.longestSide();
        Vec3 position = new Vec3(
                subject.max().x() - 1.1f * scale * meshBounds.min().x(),
                Math.max(subject.min().y(), bounds.min().y())
                        - scale * meshBounds.min().y(),
                subject.centre().z());
        return object.withTransform(new Transform(position, Vec3.ZERO, Vec3.all(scale)));
    }

    /** The whole scene, unless most of it lies outside the view, as a floor or a backdrop does. */
    Box subject() {
        Box viewed = new Box(camera.target(), camera.target()).grown(reach());
        return bounds.longestSide() > 3 * viewed.longestSide() ? viewed : bounds;
    }

    Light sun() {
        return DirectionalLight.of(camera.target().minus(lampPosition()).normalized(), Rgb.WHITE, 2);
    }

    Light point() {
        return PointLight.of(lampPosition(), 10 * reach(), Rgb.WHITE, lampIntensity());
    }

    Light spot() {
        return SpotLight.of(
                lampPosition(),
                camera.target().minus(lampPosition()).normalized(),
                10 * reach(),
                Rgb.WHITE,
                lampIntensity());
    }

    /** Few and dense, because many faint puffs average to a blur. */
    Emitter smoke() {
        return rising(0.35f)
                .with(smoke -> smoke.particles(60)
                        .size(0.25f * reach())
                        .turbulence(0.45f * reach())
                        .sprite(Emitter.Sprite.SMOKE)
                        .color(Rgb.grey(0.6f))
                        .opacity(0.16f)
                        .lifetimeSeconds(5)
                        .growth(3));
    }

    Emitter fire() {
        return rising(0.7f)
                .with(fire -> fire.particles(200)
                        .sprite(Emitter.Sprite.FLAME)
                        .blend(Emitter.Blend.ADDITIVE)
                        .color(new Rgb(1, 0.45f, 0.1f))
                        .endColor(new Rgb(0.7f, 0.05f, 0.01f))
                        .emission(2)
                        .opacity(0.2f)
                        .lifetimeSeconds(1.2f)
                        .growth(0.4f));
    }

    Emitter mist() {
        Vec3 half = new Vec3(2, 0.5f, 2).times(reach());
        Vec3 centre = camera.target().minus(UP.times(0.5f * reach()));
        return Emitter.STILL.with(mist -> mist.particles(400)
                .box(Box.between(centre.minus(half), centre.plus(half)))
                .size(reach())
                .opacity(0.03f));
    }

    private Emitter rising(float speed) {
        Vec3 source =
                camera.target().minus(camera.forward().times(1.1f * reach())).minus(UP.times(0.6f * reach()));
        return Emitter.STILL.with(emitter -> emitter.box(new Box(source, source).grown(0.12f * reach()))
                .size(0.35f * reach())
                .velocity(UP.times(speed * reach()))
                .turbulence(0.25f * reach()));
    }

    /** About the radius of what the camera is looking at. */
    private float reach() {
        return 0.75f * camera.distance() * camera.tanHalfFovY();
    }

    /** Above the camera's right shoulder. */
    private Vec3 lampPosition() {
        Vec3 offset = Vec3.of(camera.rotation().transpose().transformDirection(new Vector3f(1.8f, 1.8f, 1.6f)));
        return camera.target().plus(offset.times(reach()));
    }

    private float lampIntensity() {
        return 18 * reach() * reach();
    }
}
