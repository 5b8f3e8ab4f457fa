package org.lobesmith.app.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file whole or not at all: into a neighbour, which is flushed to the disk and then renamed over it. */
public final class AtomicFile {
    private static final String DRAFT_PREFIX = ".lobesmith-";
    private static final String DRAFT_SUFFIX = ".tmp";

    /** A draft that has not grown for this long was left by a process that was killed. */
    private static final Duration ABANDONED_AFTER = Duration.ofMinutes(10);

    /** What a file is to hold. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** The steps that can fail, in order. */
    enum Step {
        CREATE,
        WRITE,
        FLUSH,
        COPY_PERMISSIONS,
        RENAME
    }

    /** Hears of each step before it starts, so that a test can fail it. */
    @FunctionalInterface
    interface Checkpoint {
        void before(Step step) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes));
    }

    /** Creates missing folders, writes through a symbolic link, keeps permissions, and refuses a read-only file. */
    public static void write(Path file, Content content) {
        write(file, content, step -> {});
    }

    static void write(Path file, Content content, Checkpoint checkpoint) {
        try {
            boolean replacing = Files.exists(file);
            if (replacing && !Files.isRegularFile(file)) {
                throw new IOException("a folder or a device has that name");
            } else if (replacing && !Files.isWritable(file)) {
                throw new IOException("the file is read-only");
            }
            Path target = replacing ? file.toRealPath() : file.toAbsolutePath().normalize();
            Path folder = InputFiles.folderOf(target);
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Path draft = folder.resolve(
                    DRAFT_PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + DRAFT_SUFFIX);
            try {
                fill(draft, content, checkpoint);
                checkpoint.before(Step.COPY_PERMISSIONS);
                if (replacing) {
                    copyPermissions(target, draft);
                }
                checkpoint.before(Step.RENAME);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
            tidy(folder);
        } catch (IOException failure) {
            throw FileException.writing(file, failure);
        }
    }

    private static void fill(Path draft, Content content, Checkpoint checkpoint) throws IOException {
        checkpoint.before(Step.CREATE);
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            checkpoint.before(Step.WRITE);
            content.writeTo(Channels.newOutputStream(channel));
            checkpoint.before(Step.FLUSH);
            channel.force(true);
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        // Network shares may refuse any change of mode, so ask for one only where it differs.
        if (view != null && !view.readAttributes().permissions().equals(Files.getPosixFilePermissions(from))) {
            view.setPermissions(Files.getPosixFilePermissions(from));
        }
    }

    /** Removes abandoned drafts, and makes the rename survive a power cut. */
    private static void tidy(Path folder) {
        Instant cutoff = Instant.now().minus(ABANDONED_AFTER);
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DRAFT_PREFIX + "*" + DRAFT_SUFFIX)) {
            for (Path draft : drafts) {
                if (Files.getLastModifiedTime(draft).toInstant().isBefore(cutoff)) {
                    Files.delete(draft);
                }
            }
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        } catch (IOException harmless) {
            // The file is in place. Windows cannot open a folder, and another process may have tidied first.
        }
    }
}
