package org.lobesmith.renderer.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A perspective camera that keeps +Y up. */
@RecordBuilder
public record Camera(Vec3 position, Vec3 target, float fovYDegrees) implements CameraBuilder.With {
    public static final float DEFAULT_FOV_Y_DEGREES = 32;

    private static final Vec3 THREE_QUARTER_VIEW = new Vec3(0.55f, 0.38f, 1).normalized();

    public Camera {
        if (position.equals(target)) {
            throw new IllegalArgumentException("a camera's position and target must differ");
        }
    }

    /** A three-quarter view from above that shows the whole box. */
    public static Camera framing(Box box, float aspect) {
        return new Camera(THREE_QUARTER_VIEW, Vec3.ZERO, DEFAULT_FOV_Y_DEGREES).reframed(box, aspect);
    }

    /** This camera, looking the same way, moved so that the box just fits a picture of that width over height. */
    public Camera reframed(Box box, float aspect) {
        Matrix4f rotation = rotation();
        float tanY = tanHalfFovY();

        float distance = 0;
        for (Vec3 corner : box.corners()) {
            Vector3f seen =
                    rotation.transformDirection(corner.minus(box.centre()).toJoml());
            distance = Math.max(distance, seen.z + Math.max(Math.abs(seen.x) / aspect, Math.abs(seen.y)) / tanY);
        }
        Vec3 back = forward().times(distance > 0 ? -1.05f * distance : -1);
        return new Camera(box.centre().plus(back), box.centre(), fovYDegrees);
    }

    public Vec3 forward() {
        return target.minus(position).normalized();
    }

    public float distance() {
        return target.minus(position).length();
    }

    public float tanHalfFovY() {
        return (float) Math.tan(Math.toRadians(fovYDegrees) / 2);
    }

    /** Turns world directions into view directions: x right, y up, z towards the viewer. */
    public Matrix4f rotation() {
        return lookingAlong(forward());
    }

    /** The rotation of any viewer that looks along a unit direction; straight up or down, -Z is the top. */
    public static Matrix4f lookingAlong(Vec3 direction) {
        boolean vertical = Math.hypot(direction.x(), direction.z()) < 1e-5;
        return new Matrix4f().lookAlong(direction.toJoml(), vertical ? new Vector3f(0, 0, -1) : new Vector3f(0, 1, 0));
    }
}
