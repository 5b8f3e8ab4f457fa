package org.lobesmith.app.cli;

import org.lobesmith.renderer.Renderer;
import org.lobesmith.renderer.Viewport;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Vec3;

/** The frames that are timed: each from a slightly moved camera, with nothing kept from the last. */
public final class MovingFrames {
    private static final int WARM_UP_FRAMES = 5;

    /** Long enough for the JIT compiler and for a GPU to reach its clocks. */
    private static final long WARM_UP_NANOS = 3_000_000_000L;

    /** How far the camera sways, as a share of its distance. */
    private static final float SWAY = 0.002f;

    private MovingFrames() {}

    public static Viewport warmedUp(Renderer renderer, Frame frame) {
        Viewport viewport = renderer.newViewport();
        // The first frame compiles shaders, which warms nothing.
        draw(viewport, frame, 0);
        long warm = System.nanoTime() + WARM_UP_NANOS;
        for (int step = 1; step < WARM_UP_FRAMES || System.nanoTime() < warm; step++) {
            draw(viewport, frame, step);
        }
        return viewport;
    }

    /** Draws to the end. The steps circle the frame's own camera, which is step 0. */
    public static void draw(Viewport viewport, Frame frame, int step) {
        Camera camera = frame.camera();
        Vec3 offset = new Vec3((float) Math.sin(step), 0, (float) (1 - Math.cos(step)));
        viewport.forget();
        viewport.draw(
                frame.withCamera(camera.withPosition(camera.position().plus(offset.times(SWAY * camera.distance())))));
        viewport.finish();
    }
}
