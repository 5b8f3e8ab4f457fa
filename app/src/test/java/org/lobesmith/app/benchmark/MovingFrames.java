package org.lobesmith.app.benchmark;

import org.lobesmith.renderer.Renderer;
import org.lobesmith.renderer.Viewport;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.scene.Vec3;

/** Frames as {@code lobesmith bench} draws them: each from a slightly moved camera, with nothing kept from the last. */
final class MovingFrames {
    /** Long enough for the JIT compiler and for a GPU to reach its clocks. */
    private static final long WARM_UP_NANOS = 3_000_000_000L;

    private MovingFrames() {}

    static Viewport warmedUp(Renderer renderer, Frame frame) {
        Viewport viewport = renderer.newViewport();
        long warm = System.nanoTime() + WARM_UP_NANOS;
        for (int run = 0; System.nanoTime() < warm; run++) {
            draw(viewport, frame, run);
        }
        return viewport;
    }

    static void draw(Viewport viewport, Frame frame, int run) {
        Vec3 sway = new Vec3(0.002f * frame.camera().distance() * (float) Math.sin(run), 0, 0);
        viewport.forget();
        viewport.draw(frame.withCamera(
                frame.camera().withPosition(frame.camera().position().plus(sway))));
        viewport.finish();
    }
}
