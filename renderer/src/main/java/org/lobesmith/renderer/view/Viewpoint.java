package org.lobesmith.renderer.view;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Vec3;

/**
 * A place that geometry is drawn from. Positions are taken relative to the eye, which keeps floats exact far from the
 * origin, and the picture is drawn upside down, which puts its top in row 0.
 *
 * @param toClip from eye-relative world space
 * @param pixelMetres the width of a pixel: at a depth of one metre in perspective, and everywhere otherwise
 */
public record Viewpoint(
        Vec3 eye, Vec3 forward, Matrix4fc toClip, boolean perspective, float pixelMetres, float near, float far) {

    /** A square view along an axis, {@code 2 * halfWidth} across at a depth of one metre, or everywhere. */
    public static Viewpoint square(
            Vec3 eye, Vec3 forward, boolean perspective, float halfWidth, float near, float far, int pixels) {
        float edge = perspective ? halfWidth * near : halfWidth;
        Matrix4f projection = perspective
                ? new Matrix4f().frustum(-edge, edge, edge, -edge, near, far)
                : new Matrix4f().ortho(-edge, edge, edge, -edge, near, far);
        return new Viewpoint(
                eye,
                forward,
                projection.mul(Camera.lookingAlong(forward)),
                perspective,
                2 * halfWidth / pixels,
                near,
                far);
    }

    /** The width of a pixel at a distance from the eye. */
    public float pixelMetresAt(float distance) {
        return perspective ? pixelMetres * Math.max(near, distance) : pixelMetres;
    }
}
