package org.lobesmith.app.studio.viewport;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.Renderer;
import org.lobesmith.renderer.frame.Survey;

/**
 * Keeps an image up to date with the latest frame: quick drafts while it changes, then full size, refined until it has
 * converged. One draw is under way at most, so a slow renderer skips frames and never falls behind.
 */
final class LivePicture implements AutoCloseable {
    private static final int SAMPLES = 128;
    private static final int SOFTWARE_SAMPLES = 16;

    /** A full-size draw cannot be interrupted, so it waits until the user has really paused. */
    private static final Duration REST = Duration.millis(160);

    private static final Duration REST_WITH_BUTTON_DOWN = Duration.millis(700);

    private static final Duration PATIENCE = Duration.millis(700);

    /** The picture on show. */
    record State(Plate.Drawn drawn, boolean fullSize, int sampleLimit) {
        boolean converged() {
            return fullSize && drawn.samples() >= sampleLimit;
        }
    }

    private final RenderThread renderThread;
    private final BooleanSupplier buttonDown;

    // Each keeps its own buffers, so that a stroke after a rest relights the draft without drawing geometry.
    private final Plate draft = new Plate();
    private final Plate full = new Plate();

    private final DraftScale relighting = new DraftScale();
    private final DraftScale moving = new DraftScale();
    private final PauseTransition rest = new PauseTransition();
    private final PauseTransition patience = new PauseTransition(PATIENCE);
    private final BooleanProperty overdue = new SimpleBooleanProperty();
    private final ObjectProperty<Image> image = new SimpleObjectProperty<>();
    private final ObjectProperty<Optional<State>> state = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Throwable>> failure = new SimpleObjectProperty<>(Optional.empty());
    private @Nullable LazyFrame wanted;
    private @Nullable LazyFrame attempted;
    private boolean busy;
    private boolean resting;

    LivePicture(RenderThread renderThread, BooleanSupplier buttonDown) {
        this.renderThread = renderThread;
        this.buttonDown = buttonDown;
        patience.setOnFinished(event -> overdue.set(true));
        rest.setOnFinished(event -> {
            resting = true;
            relighting.rested();
            moving.rested();
            advance();
        });
    }

    ObservableValue<Image> image() {
        return image;
    }

    ObservableValue<Optional<State>> state() {
        return state;
    }

    /** Whether a change has long been waiting for its draft, as while a large model goes to the GPU. */
    ObservableValue<Boolean> overdue() {
        return overdue;
    }

    /** Why the last draw failed. The next change of frame tries again. */
    ObservableValue<Optional<Throwable>> failure() {
        return failure;
    }

    void show(LazyFrame frame) {
        if (!frame.equals(wanted)) {
            wanted = frame;
            resting = false;
            rest.stop();
            advance();
        }
    }

    /** Reads what lies under each pixel of a frame. */
    CompletableFuture<Survey> survey(LazyFrame frame) {
        return renderThread.submit(renderer -> full.survey(renderer, frame));
    }

    void retry() {
        attempted = null;
        advance();
    }

    /** Stops drawing and frees the GPU's memory, until the next frame. */
    @Override
    public void close() {
        wanted = null;
        attempted = null;
        rest.stop();
        image.set(null);
        releasePlates();
    }

    private void advance() {
        LazyFrame frame = wanted;
        if (busy || frame == null) {
            return;
        }
        if (!frame.equals(attempted)) {
            drawDraft(frame);
        } else if (failure.get().isEmpty()) {
            refine(frame);
        }
    }

    private void drawDraft(LazyFrame frame) {
        DraftScale scale = attempted != null && frame.relights(attempted) ? relighting : moving;
        attempted = frame;
        patience.playFromStart();
        run(renderer -> {
            double factor = scale.factor(renderer.isSoftware(), frame.height());
            Plate plate = factor == 1 ? full : draft;
            Plate.Drawn drawn = plate.draw(renderer, frame.scaled(factor), 1);
            scale.measured(drawn.millis());
            return new State(drawn, factor == 1, sampleLimit(renderer));
        });
    }

    private void refine(LazyFrame frame) {
        if (rest.getStatus() == Animation.Status.RUNNING
                || state.get().filter(State::converged).isPresent()) {
            return;
        } else if (!resting) {
            rest.setDuration(buttonDown.getAsBoolean() ? REST_WITH_BUTTON_DOWN : REST);
            rest.playFromStart();
        } else {
            run(renderer -> new State(full.draw(renderer, frame, sampleLimit(renderer)), true, sampleLimit(renderer)));
        }
    }

    private static int sampleLimit(Renderer renderer) {
        return renderer.isSoftware() ? SOFTWARE_SAMPLES : SAMPLES;
    }

    private void publish(State shown) {
        if (wanted == null) {
            return;
        }
        image.set((shown.fullSize ? full : draft).show(shown.drawn));
        failure.set(Optional.empty());
        state.set(Optional.of(shown));
    }

    private void run(Function<Renderer, State> job) {
        busy = true;
        var unused = renderThread
                .submit(job)
                .whenCompleteAsync(
                        (result, thrown) -> {
                            if (thrown == null) {
                                publish(result);
                            } else if (wanted != null) {
                                releasePlates();
                                failure.set(Optional.of(thrown));
                            }
                            busy = false;
                            patience.stop();
                            overdue.set(false);
                            advance();
                        },
                        Platform::runLater);
    }

    private void releasePlates() {
        var unused = renderThread.submit(renderer -> {
            draft.release();
            full.release();
            return true;
        });
    }
}
