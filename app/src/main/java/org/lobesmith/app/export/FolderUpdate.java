package org.lobesmith.app.export;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.stream.Stream;
import org.lobesmith.app.io.FileException;

/**
 * Carries out an {@link ExportPlan}. All bytes go into a staging folder first, so only renames touch the export, and a
 * failure takes back those that were made. While they run the ledger lists both exports, so that the next export can
 * finish the job of a process that was killed.
 */
final class FolderUpdate {
    /** Engines do not import from a folder whose name starts with a dot. */
    private static final String STAGING = ".lobesmith-export-staging";

    interface Action {
        void run() throws IOException;
    }

    private final ExportPlan plan;
    private final Action beforeEachStep;
    private final Path staging;
    private final Deque<Action> undo = new ArrayDeque<>();
    private int staged;

    /** A test can fail any step through {@code beforeEachStep}. */
    FolderUpdate(ExportPlan plan, Action beforeEachStep) {
        this.plan = plan;
        this.beforeEachStep = beforeEachStep;
        this.staging = plan.folder().resolve(STAGING);
    }

    void run() {
        try {
            update();
        } catch (IOException failure) {
            try {
                while (!undo.isEmpty()) {
                    undo.pop().run();
                }
            } catch (IOException second) {
                throw new FileException(plan.folder(), "partly written, and could not be restored; export again")
                        .causedBy(second);
            }
            throw FileException.writing(plan.folder(), failure);
        }
        tidy();
    }

    private void update() throws IOException {
        Ledger before = Ledger.read(plan.folder());
        Ledger after = Ledger.of(plan.files()).plus(before.only(this::isEditedLeftover));
        Ledger during = before.plus(after);
        removeStaging();
        createFolder(staging.toAbsolutePath());
        undo.push(this::emptyStaging);

        Deque<Path> drafts = new ArrayDeque<>();
        drafts.add(stage(during.bytes()));
        for (String path : plan.changed()) {
            drafts.add(stage(Objects.requireNonNull(plan.files().get(path))));
        }
        drafts.add(stage(after.bytes()));

        replace(Ledger.FILE_NAME, drafts.remove());
        for (String path : plan.changed()) {
            replace(path, drafts.remove());
        }
        for (String path : plan.stale()) {
            move(plan.folder().resolve(path), nextStaged());
        }
        replace(Ledger.FILE_NAME, drafts.remove());
    }

    /** It stays listed, so that an export which has that file again can offer to overwrite it. */
    private boolean isEditedLeftover(String path) {
        return !plan.files().containsKey(path)
                && !plan.stale().contains(path)
                && Files.exists(plan.folder().resolve(path));
    }

    private Path stage(byte[] content) throws IOException {
        beforeEachStep.run();
        Path draft = Files.write(nextStaged(), content, StandardOpenOption.CREATE_NEW);
        // One flush at the end: the SYNC option would wait for the disk after every 8 kB.
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
        return draft;
    }

    private Path nextStaged() {
        return staging.resolve(Integer.toString(staged++));
    }

    /** The old file is copied aside, not moved, so that its name is never missing for an engine that watches it. */
    private void replace(String path, Path draft) throws IOException {
        Path file = plan.folder().resolve(path).toAbsolutePath();
        createFolder(Objects.requireNonNull(file.getParent()));
        beforeEachStep.run();
        if (Files.exists(file)) {
            Path old = Files.copy(file, nextStaged(), StandardCopyOption.COPY_ATTRIBUTES);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            undo.push(() -> Files.move(old, file, StandardCopyOption.ATOMIC_MOVE));
        } else {
            move(draft, file);
        }
    }

    private void move(Path from, Path to) throws IOException {
        beforeEachStep.run();
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        undo.push(() -> Files.move(to, from, StandardCopyOption.ATOMIC_MOVE));
    }

    private void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Path parent = folder.getParent();
            if (parent != null) {
                createFolder(parent);
            }
            beforeEachStep.run();
            Files.createDirectory(folder);
            undo.push(() -> Files.delete(folder));
        }
    }

    private void emptyStaging() throws IOException {
        try (Stream<Path> files = Files.list(staging)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
    }

    private void removeStaging() throws IOException {
        if (Files.isDirectory(staging, LinkOption.NOFOLLOW_LINKS)) {
            emptyStaging();
            Files.delete(staging);
        }
    }

    /** Removes the staging folder, and the folders that held only stale files. */
    private void tidy() {
        try {
            removeStaging();
            for (String path : plan.stale()) {
                for (Path parent = Path.of(path).getParent(); parent != null; parent = parent.getParent()) {
                    removeIfEmpty(plan.folder().resolve(parent));
                }
            }
        } catch (IOException harmless) {
            // The export is whole, and the next one clears the staging folder.
        }
    }

    private static void removeIfEmpty(Path folder) throws IOException {
        try {
            if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
                Files.delete(folder);
            }
        } catch (DirectoryNotEmptyException inUse) {
            // It holds someone else's files.
        }
    }
}
