package org.lobesmith.app.studio.thumbnail;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.studio.shell.Daemons;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.Renderer;
import org.lobesmith.renderer.Viewport;
import org.lobesmith.renderer.frame.Frame;

/** Turns orders into pictures, off the calling thread. */
final class SwatchPainter {
    /** A small draw is nearly all overhead, so one at twice the size beats four samples, and is smoother. */
    private static final int SUPERSAMPLING = 2;

    private static final int GPU_SAMPLES = 8;
    private static final long MAX_TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

    /** Painting a lobe takes milliseconds that neither the JavaFX thread nor the render thread can spare. */
    private static final Executor WORKERS = Executors.newSingleThreadExecutor(Daemons.named("thumbnails"));

    private final RenderThread renderThread;

    /** Touched only on the render thread, and released with its context. */
    private @Nullable Viewport viewport;

    SwatchPainter(RenderThread renderThread) {
        this.renderThread = renderThread;
    }

    /** Draws all the orders on the CPU. */
    static CompletableFuture<List<Image>> sketch(List<Order> orders) {
        return CompletableFuture.supplyAsync(
                () -> orders.stream()
                        .map(order -> order.image(Sketches.of(order.swatch(), order.pixels())))
                        .toList(),
                WORKERS);
    }

    /** Renders the first of some lit orders, and as many more as its turn on the render thread allows. */
    CompletableFuture<List<Image>> render(List<Order> orders) {
        return CompletableFuture.supplyAsync(
                        () -> orders.stream()
                                .map(order -> SphereStage.frame(order.swatch(), SUPERSAMPLING * order.pixels()))
                                .toList(),
                        WORKERS)
                .thenCompose(frames -> {
                    long queued = System.nanoTime();
                    return renderThread.submit(renderer -> takeTurn(renderer, frames, queued));
                })
                .thenApplyAsync(
                        drawn -> IntStream.range(0, drawn.size())
                                .mapToObj(at -> finish(orders.get(at), drawn.get(at)))
                                .toList(),
                        WORKERS)
                // The viewport reports a missing or failed renderer; thumbnails carry on without it.
                .exceptionallyCompose(noRenderer -> sketch(orders));
    }

    /** A turn lasts as long as the wait for it did, so a slow viewport and the thumbnails each get their share. */
    private List<int[]> takeTurn(Renderer renderer, List<Frame> frames, long queuedNanos) {
        long start = System.nanoTime();
        long allowed = Math.min(MAX_TURN_NANOS, start - queuedNanos);
        List<int[]> drawn = new ArrayList<>();
        do {
            drawn.add(draw(renderer, frames.get(drawn.size())));
        } while (drawn.size() < frames.size() && System.nanoTime() - start < allowed);
        return drawn;
    }

    private int[] draw(Renderer renderer, Frame frame) {
        if (viewport == null) {
            viewport = renderer.newViewport();
        }
        for (int left = renderer.isSoftware() ? 1 : GPU_SAMPLES; left > 0; left--) {
            viewport.draw(frame);
        }
        int[] argb = new int[frame.width() * frame.height()];
        viewport.readDisplay(argb);
        return argb;
    }

    private static Image finish(Order order, int[] large) {
        int size = order.pixels();
        int[] argb = new int[size * size];
        Arrays.setAll(argb, pixel -> average(large, SUPERSAMPLING * size, pixel % size, pixel / size));
        return order.image(Sketches.backed(argb, order.swatch(), size));
    }

    private static int average(int[] large, int width, int column, int row) {
        int block = SUPERSAMPLING * SUPERSAMPLING;
        int average = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int sum = 0;
            for (int at = 0; at < block; at++) {
                int y = SUPERSAMPLING * row + at / SUPERSAMPLING;
                int x = SUPERSAMPLING * column + at % SUPERSAMPLING;
                sum += (large[y * width + x] >>> shift) & 255;
            }
            average |= (sum / block) << shift;
        }
        return average;
    }
}
