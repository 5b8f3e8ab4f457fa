package org.lobesmith.app.studio.thumbnail;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.image.Image;

/**
 * Views that wait for one source of pictures, served a batch at a time and those on screen first. While an edit keeps
 * outdating pictures, a batch is one picture and a rest follows it, so that the viewport keeps the machine.
 */
final class Lane {
    private static final System.Logger LOG = System.getLogger(Lane.class.getName());
    private static final int BATCH = 16;

    /** During an edit, the rest after a picture is this many times as long as the picture took. */
    private static final int REST_FACTOR = 5;

    private static final long MAX_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    /** A view, with what it wanted when its batch began. */
    record Ticket(ThumbnailView view, Order order, int subject) {}

    private final Function<List<Order>, CompletableFuture<List<Image>>> source;
    private final BiConsumer<Ticket, Image> delivery;
    private final BooleanSupplier editing;
    private final Map<ThumbnailView, Order> waiting = new LinkedHashMap<>();
    private boolean busy;

    /** The source makes the first pictures of a batch: at least one, and as many as it has time for. */
    Lane(
            Function<List<Order>, CompletableFuture<List<Image>>> source,
            BiConsumer<Ticket, Image> delivery,
            BooleanSupplier editing) {
        this.source = source;
        this.delivery = delivery;
        this.editing = editing;
    }

    /** A view that is already waiting keeps its place. */
    void add(ThumbnailView view, Order order) {
        waiting.put(view, order);
        if (!busy) {
            busy = true;
            Platform.runLater(this::serve);
        }
    }

    void remove(ThumbnailView view) {
        waiting.remove(view);
    }

    private void serve() {
        boolean anyOnScreen = waiting.keySet().stream().anyMatch(ThumbnailView::isOnScreen);
        List<Ticket> batch = waiting.entrySet().stream()
                .filter(entry -> !anyOnScreen || entry.getKey().isOnScreen())
                .limit(editing.getAsBoolean() || !anyOnScreen ? 1 : BATCH)
                .map(entry -> new Ticket(
                        entry.getKey(), entry.getValue(), entry.getKey().subject()))
                .toList();
        busy = !batch.isEmpty();
        if (!busy) {
            return;
        }
        long start = System.nanoTime();
        source.apply(batch.stream().map(Ticket::order).toList())
                .thenAcceptAsync(images -> finish(batch, images, System.nanoTime() - start), Platform::runLater)
                .exceptionally(failure -> {
                    LOG.log(System.Logger.Level.WARNING, "Thumbnails could not be made.", failure);
                    Platform.runLater(() -> {
                        batch.forEach(ticket -> remove(ticket.view()));
                        serve();
                    });
                    return null;
                });
    }

    private void finish(List<Ticket> batch, List<Image> images, long workedNanos) {
        for (int at = 0; at < images.size(); at++) {
            Ticket ticket = batch.get(at);
            Order wanted = waiting.remove(ticket.view());
            if (ticket.order().equals(wanted)) {
                ticket = new Ticket(ticket.view(), ticket.order(), ticket.view().subject());
            } else if (wanted != null) {
                waiting.put(ticket.view(), wanted);
            }
            delivery.accept(ticket, images.get(at));
        }
        long rest = editing.getAsBoolean() ? Math.min(MAX_REST_NANOS, REST_FACTOR * workedNanos) : 0;
        CompletableFuture.delayedExecutor(rest, TimeUnit.NANOSECONDS, Platform::runLater)
                .execute(this::serve);
    }
}
