package org.lobesmith.app.studio.thumbnail;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.scene.image.Image;
import org.lobesmith.renderer.RenderThread;

/**
 * Fills {@link ThumbnailView}s. A blank view first gets a quick sketch from the CPU, and then, if it shows a material,
 * the renderer's picture. Use it on the JavaFX thread; the work runs elsewhere.
 */
public final class Thumbnails {
    private static final long EDIT_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final SwatchPainter painter;
    private final PictureCache cache = new PictureCache();
    private final Lane sketches;
    private final Lane renders;
    private long lastEditNanos = System.nanoTime() - EDIT_NANOS;

    public Thumbnails(RenderThread renderThread) {
        painter = new SwatchPainter(renderThread);
        sketches = new Lane(SwatchPainter::sketch, this::deliverSketch, this::isEditing);
        renders = new Lane(painter::render, this::deliver, this::isEditing);
    }

    /** Makes one picture of any size, outside the queues and the cache. Any thread may ask. */
    public CompletableFuture<Image> paint(Swatch swatch, int pixels) {
        List<Order> order = List.of(new Order(swatch, pixels));
        return (swatch.style() instanceof Swatch.Lit ? painter.render(order) : SwatchPainter.sketch(order))
                .thenApply(images -> images.get(0));
    }

    /** Shows the picture at once if it is cached, and else queues the view. */
    void request(ThumbnailView view, Order order) {
        Optional<Image> cached = cache.get(order);
        if (cached.isPresent()) {
            cancel(view);
            view.settle(cached.get());
            return;
        }
        boolean blank = view.getImage() == null;
        if (!blank) {
            lastEditNanos = System.nanoTime();
        }
        if (order.swatch().style() instanceof Swatch.Lit) {
            renders.add(view, order);
        }
        if (blank || order.swatch().style() instanceof Swatch.Flat) {
            sketches.add(view, order);
        }
    }

    void cancel(ThumbnailView view) {
        sketches.remove(view);
        renders.remove(view);
    }

    private boolean isEditing() {
        return System.nanoTime() - lastEditNanos < EDIT_NANOS;
    }

    private void deliverSketch(Lane.Ticket ticket, Image image) {
        if (ticket.order().swatch().style() instanceof Swatch.Flat) {
            deliver(ticket, image);
        } else if (ticket.view().getImage() == null) {
            ticket.view().deliver(image, ticket.subject());
        }
    }

    private void deliver(Lane.Ticket ticket, Image image) {
        cache.put(ticket.order(), image);
        ticket.view().deliver(image, ticket.subject());
    }
}
