package org.lobesmith.app.studio.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.app.studio.shell.Daemons;
import org.lobesmith.app.studio.shell.Editor;

/** Keeps a copy of unsaved work a few seconds behind the last edit, and offers those that other editors left behind. */
final class Recovery {
    private static final Executor AFTER_A_WHILE =
            CompletableFuture.delayedExecutor(4, TimeUnit.SECONDS, Platform::runLater);
    private static final String TOPIC = "recovery";
    private static final String RECOVER = "Recover";

    /** Work that an editor left. */
    private record Abandoned(RecoveryFile copy, Project project, Optional<DiskState> origin, Instant written) {}

    @FunctionalInterface
    private interface DiskWork {
        void run() throws IOException;
    }

    private final Editor editor;
    private final Saving saving;
    private final Path folder;
    private final ExecutorService disk = Executors.newSingleThreadExecutor(Daemons.named("recovery"));
    private boolean due;

    // Used on the disk thread only.
    private final Set<Path> passedOver = new HashSet<>();
    private @Nullable RecoveryFile own;

    Recovery(Editor editor, Saving saving, Path folder) {
        this.editor = editor;
        this.saving = saving;
        this.folder = folder;
        editor.document().projectProperty().subscribe((before, after) -> schedule());
        editor.document().modifiedProperty().subscribe((before, modified) -> {
            if (modified) {
                schedule();
            } else {
                onDisk(this::deleteOwn);
            }
        });
    }

    /** Offers each abandoned copy in turn, newest first, until one is taken. */
    void offer() {
        onDisk(() -> {
            Optional<RecoveryFile> found = RecoveryFile.claimAbandoned(folder, passedOver);
            if (found.isPresent()) {
                read(found.get());
            }
        });
    }

    /** Ends with a last copy, unless the work is saved or was given up. */
    CompletableFuture<Void> close(boolean givenUp) {
        if (givenUp) {
            onDisk(this::deleteOwn);
        } else {
            writeNow();
        }
        onDisk(() -> {
            if (own != null) {
                own.close();
            }
        });
        CompletableFuture<Void> closed = CompletableFuture.runAsync(() -> {}, disk);
        disk.shutdown();
        return closed;
    }

    /** The wait is not restarted by further edits, or an hour of steady painting would never be copied. */
    private void schedule() {
        if (!due) {
            due = true;
            AFTER_A_WHILE.execute(() -> {
                due = false;
                writeNow();
            });
        }
    }

    private void writeNow() {
        if (editor.document().modifiedProperty().get()) {
            Project snapshot = editor.document().snapshot();
            Optional<DiskState> origin = saving.onDisk();
            onDisk(() -> {
                if (own == null) {
                    own = RecoveryFile.create(folder);
                }
                own.write(snapshot, origin);
            });
        }
    }

    private void deleteOwn() throws IOException {
        if (own != null) {
            own.delete();
        }
    }

    private void read(RecoveryFile copy) throws IOException {
        passedOver.add(copy.projectFile());
        try {
            Project project = ProjectFile.read(copy.projectFile());
            Abandoned work = new Abandoned(
                    copy,
                    project,
                    copy.origin(),
                    Files.getLastModifiedTime(copy.projectFile()).toInstant());
            Platform.runLater(() -> ask(work));
        } catch (FileException damage) {
            Path kept = copy.keepAsDamaged();
            copy.close();
            Platform.runLater(() -> {
                editor.status()
                        .warn(
                                kept.toString(),
                                "A recovery file is damaged (" + damage.reason() + "). It is kept as " + kept);
                offer();
            });
        }
    }

    private void ask(Abandoned work) {
        String name = work.origin.map(state -> state.file().toString()).orElse("an untitled project");
        String when = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM)
                .format(work.written.atZone(ZoneId.systemDefault()));
        Optional<String> choice = editor.dialogs()
                .choose(
                        "Recover unsaved work?",
                        "Lobesmith did not close normally. It kept your changes to " + name + ", as of " + when
                                + ". Cancel keeps them for the next start.",
                        RECOVER,
                        "Discard");
        if (choice.filter(RECOVER::equals).isPresent()) {
            saving.whenSafeToLeave(() -> recover(work));
            return;
        }
        onDisk(() -> {
            if (choice.isPresent()) {
                work.copy.delete();
            }
            work.copy.close();
        });
        offer();
    }

    /** The abandoned copy becomes this editor's own, so the work is never without one. */
    private void recover(Abandoned work) {
        editor.document().open(work.project, work.origin.map(DiskState::file).orElse(null));
        editor.document().markUnsaved();
        saving.setOnDisk(work.origin);
        onDisk(() -> {
            if (own != null) {
                own.delete();
                own.close();
            }
            own = work.copy;
        });
    }

    private void onDisk(DiskWork work) {
        if (disk.isShutdown()) {
            return;
        }
        disk.execute(() -> {
            try {
                work.run();
            } catch (IOException | FileException failure) {
                Platform.runLater(() ->
                        editor.status().warn(TOPIC, "Recovery is not working, so save often. " + failure.getMessage()));
            }
        });
    }
}
