package org.lobesmith.renderer.view;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.sampling.Sobol;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Vec3;

/**
 * The camera, for one sample of one region.
 *
 * @param cornerRay the ray through the top left corner of the region, scaled to a depth of one metre
 * @param right the camera's unit vector; a step of one pixel adds {@code pixelMetres} of it to a ray
 */
public record Projection(Viewpoint viewpoint, Region region, Vec3 cornerRay, Vec3 right, Vec3 up) {

    /** With the camera among the objects, the near plane lies at this share of the way to its target. */
    private static final float NEAR_SHARE = 0.01f;

    /** Fits the clip planes to the boxes, and offsets all samples but the first within the pixel. */
    public static Projection of(Frame frame, Region region, List<Box> boxes, int sample) {
        Camera camera = frame.camera();
        float nearest = Float.POSITIVE_INFINITY;
        float far = camera.distance();
        for (Box box : boxes) {
            nearest = Math.min(nearest, box.distanceTo(camera.position()));
            far = Math.max(far, box.farthestFrom(camera.position()));
        }
        float pixel = 2 * camera.tanHalfFovY() / frame.height();
        float cornerLength = (float) Math.hypot(1, pixel * Math.hypot(frame.width(), frame.height()) / 2);
        float near = Math.max(0.9f * Math.min(nearest, far) / cornerLength, NEAR_SHARE * camera.distance());
        far *= 1.05f;

        float left = (region.x() + (sample == 0 ? 0 : Sobol.x(sample - 1) - 0.5f) - frame.width() / 2f) * pixel;
        float top = (frame.height() / 2f - region.y() - (sample == 0 ? 0 : Sobol.y(sample - 1) - 0.5f)) * pixel;
        Matrix4f rotation = camera.rotation();
        Matrix4f toClip = new Matrix4f()
                .frustum(
                        left * near,
                        (left + region.width() * pixel) * near,
                        top * near,
                        (top - region.height() * pixel) * near,
                        near,
                        far)
                .mul(rotation);
        Vec3 right = Vec3.of(rotation.normalizedPositiveX(new Vector3f()));
        Vec3 up = Vec3.of(rotation.normalizedPositiveY(new Vector3f()));
        return new Projection(
                new Viewpoint(camera.position(), camera.forward(), toClip, true, pixel, near, far),
                region,
                camera.forward().plus(right.times(left)).plus(up.times(top)),
                right,
                up);
    }

    /** The pixels of the region that a box can cover, counted from the region's corner. */
    public Region covered(Box box) {
        Vector3f low = new Vector3f(1);
        Vector3f high = new Vector3f(-1);
        for (Vec3 corner : box.corners()) {
            Vector3f point = corner.minus(viewpoint.eye()).toJoml();
            if (point.dot(viewpoint.forward().toJoml()) < viewpoint.near()) {
                return new Region(0, 0, region.width(), region.height());
            }
            viewpoint.toClip().transformProject(point).max(new Vector3f(-1)).min(new Vector3f(1));
            low.min(point);
            high.max(point);
        }
        int left = (int) ((low.x + 1) / 2 * region.width());
        int top = (int) ((low.y + 1) / 2 * region.height());
        return new Region(
                left,
                top,
                (int) Math.ceil((high.x + 1) / 2 * region.width()) - left,
                (int) Math.ceil((high.y + 1) / 2 * region.height()) - top);
    }

    /** The world position at a depth under a pixel's centre. */
    public Vec3 positionAt(int x, int y, float depth) {
        float pixel = viewpoint.pixelMetres();
        Vec3 ray = cornerRay.plus(right.times((x + 0.5f) * pixel)).minus(up.times((y + 0.5f) * pixel));
        return viewpoint.eye().plus(ray.times(depth));
    }
}
