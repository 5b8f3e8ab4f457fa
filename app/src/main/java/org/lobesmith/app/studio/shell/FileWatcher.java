package org.lobesmith.app.studio.shell;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;

/**
 * Tells the JavaFX thread when a file has changed and then stayed the same for a moment, so that none is read half
 * written. It polls, because change events are lost on network drives and come seconds late on macOS.
 */
public final class FileWatcher {
    private static final Executor SOON = CompletableFuture.delayedExecutor(400, TimeUnit.MILLISECONDS);

    private static final Stamp MISSING = new Stamp(0, 0);

    private record Stamp(long modifiedMillis, long bytes) {}

    private record Seen(Stamp reported, Stamp latest) {}

    private final Consumer<Path> onChange;
    private final Map<Path, Seen> seen = new HashMap<>();

    /** When each file's watch began, in milliseconds. */
    private Map<Path, Long> files = Map.of();

    private boolean polling;

    public FileWatcher(Consumer<Path> onChange) {
        this.onChange = onChange;
    }

    /** Watches these files in place of those before. With none, it rests. */
    public synchronized void watch(Set<Path> wanted) {
        long now = System.currentTimeMillis();
        files = wanted.stream().collect(Collectors.toMap(file -> file, file -> files.getOrDefault(file, now)));
        if (!polling && !files.isEmpty()) {
            polling = true;
            CompletableFuture.delayedExecutor(0, TimeUnit.MILLISECONDS).execute(this::poll);
        }
    }

    private void poll() {
        Map<Path, Long> watched;
        synchronized (this) {
            watched = files;
            seen.keySet().retainAll(watched.keySet());
            polling = !watched.isEmpty();
            if (!polling) {
                return;
            }
        }
        watched.forEach(this::check);
        SOON.execute(this::poll);
    }

    private void check(Path file, long sinceMillis) {
        Stamp now = new Stamp(file.toFile().lastModified(), file.toFile().length());
        boolean savedSince = now.modifiedMillis() > sinceMillis && now.modifiedMillis() <= System.currentTimeMillis();
        Seen before = seen.getOrDefault(file, savedSince ? new Seen(MISSING, MISSING) : new Seen(now, now));
        boolean settled = now.bytes() > 0 && now.equals(before.latest()) && !now.equals(before.reported());
        seen.put(file, new Seen(settled ? now : before.reported(), now));
        if (settled) {
            Platform.runLater(() -> onChange.accept(file));
        }
    }
}
