package org.lobesmith.app.studio.shell;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Works out a result in the background for a value that keeps changing, and skips the values that were overtaken
 * meanwhile. Use it on the JavaFX thread, where results arrive too.
 */
public final class LatestOnly<T, R> {
    /** On two cores the common pool would start a thread for each request. */
    private static final Executor WORKERS = Executors.newCachedThreadPool(Daemons.named("latest"));

    private final Function<T, R> work;
    private final Consumer<R> onResult;
    private @Nullable T waiting;
    private boolean busy;

    public LatestOnly(Function<T, R> work, Consumer<R> onResult) {
        this.work = work;
        this.onResult = onResult;
    }

    public void request(T input) {
        waiting = input;
        if (!busy) {
            startWaiting();
        }
    }

    private void startWaiting() {
        T input = waiting;
        waiting = null;
        busy = input != null;
        if (input != null) {
            WORKERS.execute(() -> {
                try {
                    R result = work.apply(input);
                    Platform.runLater(() -> onResult.accept(result));
                } finally {
                    Platform.runLater(this::startWaiting);
                }
            });
        }
    }
}
