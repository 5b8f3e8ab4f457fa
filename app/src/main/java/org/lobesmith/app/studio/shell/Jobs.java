package org.lobesmith.app.studio.shell;

import java.io.IOException;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import org.lobesmith.renderer.frame.Progress;

/** Runs slow work off the JavaFX thread, with progress and a cancel button in the status bar. */
public final class Jobs implements AutoCloseable {
    /** Slow work. Once it is cancelled, {@code progress} throws. */
    @FunctionalInterface
    public interface Work<T> {
        T run(Progress progress) throws IOException;
    }

    private final ExecutorService executor = Executors.newCachedThreadPool(Daemons.named("job"));
    private final ObservableList<Task<?>> running = FXCollections.observableArrayList();
    private final Set<Task<?>> uncancellable = Collections.newSetFromMap(new WeakHashMap<>());
    private final BiConsumer<String, Throwable> onFailure;

    public Jobs(BiConsumer<String, Throwable> onFailure) {
        this.onFailure = onFailure;
    }

    /**
     * Starts work, and hands its result to the JavaFX thread. A failure is shown to the user.
     *
     * @param title such as "Exporting the atlas"
     */
    public <T> void run(String title, Work<T> work, Consumer<T> onDone) {
        run(title, work, onDone, failure -> {
            if (!(failure instanceof CancellationException)) {
                onFailure.accept(title + " failed", failure);
            }
        });
    }

    /** Starts work whose failure or cancellation the caller deals with. */
    public <T> void run(String title, Work<T> work, Consumer<T> onDone, Consumer<Throwable> onStopped) {
        start(title, work, onDone, onStopped, true);
    }

    /** Starts work that cannot be cancelled, because the user must know how it ended. */
    public <T> void runToEnd(String title, Work<T> work, Consumer<T> onDone, Consumer<Throwable> onFailed) {
        start(title, work, onDone, onFailed, false);
    }

    public boolean canCancel(Task<?> task) {
        return !uncancellable.contains(task);
    }

    private <T> void start(
            String title, Work<T> work, Consumer<T> onDone, Consumer<Throwable> onStopped, boolean cancellable) {
        Task<T> task = new Task<>() {
            @Override
            protected T call() throws IOException {
                updateTitle(title);
                return work.run(share -> {
                    if (isCancelled()) {
                        throw new CancellationException();
                    }
                    updateProgress(share, 1);
                });
            }
        };
        task.setOnSucceeded(event -> {
            running.remove(task);
            onDone.accept(task.getValue());
        });
        task.setOnFailed(event -> {
            running.remove(task);
            onStopped.accept(task.getException());
        });
        task.setOnCancelled(event -> {
            running.remove(task);
            onStopped.accept(new CancellationException());
        });
        if (!cancellable) {
            uncancellable.add(task);
        }
        running.add(task);
        executor.execute(task);
    }

    /** Shows a failure as a failed job's is shown: its message, and for a fault of ours where the log is. */
    public void report(String title, Throwable failure) {
        onFailure.accept(title, failure);
    }

    public ObservableList<Task<?>> running() {
        return running;
    }

    @Override
    public void close() {
        running.stream().toList().forEach(task -> task.cancel(false));
        executor.shutdown();
    }
}
