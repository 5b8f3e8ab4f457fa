package org.lobesmith.app.studio.thumbnail;

import java.lang.ref.WeakReference;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.renderer.RenderThread;

/**
 * Fills {@link ThumbnailView}s, one picture at a time and those on screen first. Use it on the JavaFX thread; the work
 * runs elsewhere. While an edit keeps outdating pictures it rests between them, so the viewport keeps the renderer.
 */
public final class Thumbnails {
    private static final System.Logger LOG = System.getLogger(Thumbnails.class.getName());
    private static final int CACHED_PICTURES = 1024;

    /** During an edit, the rest after a picture is this many times as long as the picture took. */
    private static final int REST_FACTOR = 5;

    private static final long EDIT_NANOS = TimeUnit.MILLISECONDS.toNanos(150);
    private static final long MAX_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    private record Key(SameLobe lobe, Swatch.Style style, int pixels) {}

    /** Weak and by identity, so that the cache neither keeps nor compares a megabyte of texels for each dab. */
    private static final class SameLobe extends WeakReference<Lobe> {
        private final int hash;

        SameLobe(Lobe lobe) {
            super(lobe);
            hash = System.identityHashCode(lobe);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof SameLobe that && hash == that.hash && refersTo(that.get());
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private final SwatchPainter painter;
    private final Map<Key, Image> cache = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<ThumbnailView> waiting = new LinkedHashSet<>();
    private boolean busy;
    private long lastEditNanos = System.nanoTime() - EDIT_NANOS;

    public Thumbnails(RenderThread renderThread) {
        this.painter = new SwatchPainter(renderThread);
    }

    /** Makes one picture of any size, outside the queue and the cache. Any thread may ask. */
    public CompletableFuture<Image> paint(Swatch swatch, int pixels) {
        return painter.paint(swatch, pixels).thenApply(argb -> {
            WritableImage image = new WritableImage(pixels, pixels);
            image.getPixelWriter()
                    .setPixels(0, 0, pixels, pixels, PixelFormat.getIntArgbPreInstance(), argb, 0, pixels);
            return image;
        });
    }

    /** Shows the view's swatch at once if it is cached, and else queues the view. */
    void request(ThumbnailView view) {
        if (showCached(view)) {
            waiting.remove(view);
            return;
        }
        if (view.getImage() != null) {
            lastEditNanos = System.nanoTime();
        }
        waiting.add(view);
        if (!busy) {
            busy = true;
            Platform.runLater(this::paintNext);
        }
    }

    void cancel(ThumbnailView view) {
        waiting.remove(view);
    }

    private void paintNext() {
        while (!waiting.isEmpty()) {
            ThumbnailView view = waiting.stream()
                    .filter(ThumbnailView::isOnScreen)
                    .findFirst()
                    .orElse(waiting.iterator().next());
            waiting.remove(view);
            Swatch swatch = view.swatch();
            if (swatch != null && !showCached(view)) {
                fill(view, swatch);
                return;
            }
        }
        busy = false;
    }

    private void fill(ThumbnailView view, Swatch swatch) {
        Key key = key(swatch, view.pixels());
        int subject = view.subject();
        long start = System.nanoTime();
        paint(swatch, key.pixels())
                .thenAcceptAsync(image -> view.deliver(store(key, image), subject), Platform::runLater)
                .thenRunAsync(() -> rest(System.nanoTime() - start), Platform::runLater)
                .exceptionally(failure -> {
                    LOG.log(System.Logger.Level.WARNING, "A thumbnail could not be made.", failure);
                    Platform.runLater(this::paintNext);
                    return null;
                });
    }

    private void rest(long workedNanos) {
        boolean editing = System.nanoTime() - lastEditNanos < EDIT_NANOS;
        long nanos = editing ? Math.min(MAX_REST_NANOS, REST_FACTOR * workedNanos) : 0;
        CompletableFuture.delayedExecutor(nanos, TimeUnit.NANOSECONDS, Platform::runLater)
                .execute(this::paintNext);
    }

    private boolean showCached(ThumbnailView view) {
        Swatch swatch = view.swatch();
        Image cached = swatch == null ? null : cache.get(key(swatch, view.pixels()));
        if (cached != null) {
            view.settle(cached);
        }
        return cached != null;
    }

    private static Key key(Swatch swatch, int pixels) {
        return new Key(new SameLobe(swatch.lobe()), swatch.style(), pixels);
    }

    private Image store(Key key, Image image) {
        cache.put(key, image);
        if (cache.size() > CACHED_PICTURES) {
            cache.remove(cache.keySet().iterator().next());
        }
        return image;
    }
}
