package org.lobesmith.app.studio.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.FileKind;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.project.ProjectFile;

/**
 * One editor's copy of its unsaved work: an ordinary project, with a note of the file that it belongs to. A lock, which
 * the system drops when the process ends however it ends, tells other editors that it is still in use.
 */
final class RecoveryFile implements AutoCloseable {
    private static final String PROJECT = ".lobesmith";
    private static final String ORIGIN = ".origin";
    private static final String LOCK = ".lock";

    /** On Unix, closing any channel to a file drops all of a process's locks on it, so ours are never probed. */
    private static final Set<Path> LOCKED_HERE = ConcurrentHashMap.newKeySet();

    private final Path stem;
    private final FileChannel lock;

    private RecoveryFile(Path stem, FileChannel lock) {
        this.stem = stem;
        this.lock = lock;
    }

    static RecoveryFile create(Path folder) throws IOException {
        Files.createDirectories(folder);
        return claim(folder.resolve(UUID.randomUUID().toString()))
                .orElseThrow(() -> new IOException("cannot lock a file in " + folder));
    }

    /** Claims the newest copy that no running editor holds. */
    static Optional<RecoveryFile> claimAbandoned(Path folder, Set<Path> passedOver) throws IOException {
        if (!Files.isDirectory(folder)) {
            return Optional.empty();
        }
        List<Path> copies;
        try (Stream<Path> files = Files.list(folder)) {
            copies = files.filter(file -> FileKind.PROJECT.matches(file) && !passedOver.contains(file))
                    .sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
                    .toList();
        }
        for (Path copy : copies) {
            Optional<RecoveryFile> claimed = claim(copy.resolveSibling(InputFiles.stem(copy)));
            if (claimed.isPresent() && Files.exists(copy)) {
                return claimed;
            } else if (claimed.isPresent()) {
                claimed.get().close();
            }
        }
        return Optional.empty();
    }

    private static Optional<RecoveryFile> claim(Path stem) throws IOException {
        if (!LOCKED_HERE.add(stem)) {
            return Optional.empty();
        }
        FileChannel channel =
                FileChannel.open(Path.of(stem + LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            LOCKED_HERE.remove(stem);
            return Optional.empty();
        }
        return Optional.of(new RecoveryFile(stem, channel));
    }

    Path projectFile() {
        return Path.of(stem + PROJECT);
    }

    void write(Project project, Optional<DiskState> origin) {
        AtomicFile.write(
                Path.of(stem + ORIGIN),
                origin.map(state -> state.digest() + "\n" + state.file())
                        .orElse("")
                        .getBytes(StandardCharsets.UTF_8));
        ProjectFile.write(projectFile(), project);
    }

    /** The file that the work belongs to. If the note is lost, the work comes back untitled. */
    Optional<DiskState> origin() {
        try {
            String[] lines = Files.readString(Path.of(stem + ORIGIN)).split("\n", 2);
            return lines.length == 2 ? Optional.of(new DiskState(Path.of(lines[1]), lines[0])) : Optional.empty();
        } catch (IOException | InvalidPathException lost) {
            return Optional.empty();
        }
    }

    /** Renames a copy that will not open, so that it is kept but not offered again, and returns its new name. */
    Path keepAsDamaged() throws IOException {
        return Files.move(projectFile(), Path.of(stem + PROJECT + ".damaged"));
    }

    void delete() throws IOException {
        Files.deleteIfExists(projectFile());
    }

    /** Lets go of the copy, which is then offered to the next editor unless it was deleted. */
    @Override
    public void close() throws IOException {
        lock.close();
        LOCKED_HERE.remove(stem);
        if (!Files.exists(projectFile())) {
            Files.deleteIfExists(Path.of(stem + ORIGIN));
            Files.deleteIfExists(Path.of(stem + LOCK));
        }
    }
}
