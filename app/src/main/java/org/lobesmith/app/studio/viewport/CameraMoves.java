package org.lobesmith.app.studio.viewport;

import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Vec3;

/** Orbits, pans and zooms. Distances on screen are in viewport heights, with y downwards. */
final class CameraMoves {
    private static final double RADIANS_PER_HEIGHT = 3.5;
    private static final double MAX_PITCH = Math.toRadians(89);
    private static final float FARTHEST_METRES = 1e5f;

    private CameraMoves() {}

    static Camera orbit(Camera camera, double right, double down) {
        Vec3 back = camera.forward().times(-1);
        double yaw = Math.atan2(back.x(), back.z()) - right * RADIANS_PER_HEIGHT;
        double pitch = Math.atan2(back.y(), Math.hypot(back.x(), back.z())) + down * RADIANS_PER_HEIGHT;
        pitch = Math.max(-MAX_PITCH, Math.min(MAX_PITCH, pitch));
        Vec3 turned = new Vec3((float) (Math.cos(pitch) * Math.sin(yaw)), (float) Math.sin(pitch), (float)
                (Math.cos(pitch) * Math.cos(yaw)));
        return camera.withPosition(camera.target().plus(turned.times(camera.distance())));
    }

    /** What is at the target's depth follows the pointer exactly. */
    static Camera pan(Camera camera, double right, double down) {
        float metresPerHeight = 2 * camera.distance() * camera.tanHalfFovY();
        Vec3 shift = toWorld(camera, new Vec3((float) -right, (float) down, 0)).times(metresPerHeight);
        return new Camera(camera.position().plus(shift), camera.target().plus(shift), camera.fovYDegrees());
    }

    /** Multiplies the distance to the target, stopping before floats can no longer tell the two apart. */
    static Camera zoom(Camera camera, double factor) {
        float nearest = 1e-3f * Math.max(1, camera.target().length());
        float distance = (float) Math.max(nearest, Math.min(FARTHEST_METRES, camera.distance() * factor));
        return camera.withPosition(camera.target().minus(camera.forward().times(distance)));
    }

    static Vec3 toWorld(Camera camera, Vec3 seen) {
        return Vec3.of(camera.rotation().transpose().transformDirection(seen.toJoml()));
    }
}
