package org.lobesmith.app.studio.viewport;

import java.util.Map;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.Renderer;
import org.lobesmith.renderer.Viewport;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Survey;

/** One renderer viewport and the image that shows it. Draws and shows must take turns, as they share the pixels. */
final class Plate {
    /** A fast GPU adds several samples in this time, so that the window is not repainted for each. */
    private static final long BATCH_NANOS = 12_000_000;

    /** What a draw did. */
    record Drawn(LazyFrame frame, int samples, double millis, Map<String, Double> passMillis) {}

    private @Nullable Viewport viewport;
    private int[] argb = new int[0];
    private @Nullable WritableImage image;

    /** On the render thread, adds one sample, or more up to the limit while they are quick. */
    Drawn draw(Renderer renderer, LazyFrame frame, int sampleLimit) {
        Frame painted = frame.painted();
        Viewport target = viewport(renderer);
        if (argb.length != frame.width() * frame.height()) {
            argb = new int[frame.width() * frame.height()];
        }
        long start = System.nanoTime();
        int draws = 0;
        int samples;
        do {
            samples = target.draw(painted);
            target.finish();
            draws++;
        } while (samples < sampleLimit && System.nanoTime() - start < BATCH_NANOS);
        target.readDisplay(argb);
        return new Drawn(frame, samples, (System.nanoTime() - start) / 1e6 / draws, target.passMillis());
    }

    /** On the render thread. */
    Survey survey(Renderer renderer, LazyFrame frame) {
        return viewport(renderer).survey(frame.painted());
    }

    /** On the JavaFX thread, copies the last draw into the image. */
    Image show(Drawn drawn) {
        int width = drawn.frame().width();
        int height = drawn.frame().height();
        if (image == null || image.getWidth() != width || image.getHeight() != height) {
            image = new WritableImage(width, height);
        }
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), argb, 0, width);
        return image;
    }

    /** On the render thread, frees the GPU's memory. The next draw starts afresh. */
    void release() {
        Viewport old = viewport;
        viewport = null;
        if (old != null) {
            old.close();
        }
    }

    private Viewport viewport(Renderer renderer) {
        if (viewport == null) {
            viewport = renderer.newViewport();
        }
        return viewport;
    }
}
