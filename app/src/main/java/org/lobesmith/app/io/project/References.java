package org.lobesmith.app.io.project;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.json.JsonValue;

/** Turns the document's absolute paths into a file's relative ones, and back. */
public final class References {
    /** For text that lies in no folder, such as the clipboard's: paths are written, and must be given, in full. */
    public static final References ABSOLUTE = new References(null, null);

    private final @Nullable Path folder;

    /** Where the folder really is, which is what ".." climbs from when it was reached through a link. */
    private final @Nullable Path realFolder;

    private References(@Nullable Path folder, @Nullable Path realFolder) {
        this.folder = folder;
        this.realFolder = realFolder;
    }

    public static References from(Path file) {
        Path folder = InputFiles.folderOf(Files.isSymbolicLink(file) ? real(file.toAbsolutePath()) : file);
        return new References(folder, real(folder));
    }

    Path read(JsonValue json) {
        if (json.text().isBlank()) {
            throw json.mismatch("a path");
        }
        try {
            Path path = Path.of(json.text().replace('\\', '/')).normalize();
            Path base = path.startsWith("..") ? realFolder : folder;
            if (base == null && !path.isAbsolute()) {
                throw json.mismatch("a full path");
            }
            return base == null ? path : base.resolve(path).normalize();
        } catch (InvalidPathException invalid) {
            throw json.error("this system cannot use that path: " + invalid.getReason())
                    .causedBy(invalid);
        }
    }

    String write(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        Path base = folder != null && absolute.startsWith(folder) ? folder : realFolder;
        boolean reachable = base != null && Objects.equals(base.getRoot(), absolute.getRoot());
        String text = (base != null && reachable ? base.relativize(absolute) : absolute).toString();
        return text.isEmpty() ? "." : text.replace(File.separatorChar, '/');
    }

    @Nullable
    String writeIfAny(@Nullable Path path) {
        return path == null ? null : write(path);
    }

    /** Resolves the links in as much of a path as exists. */
    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            Path parent = path.getParent();
            return parent == null ? path : real(parent).resolve(path.getFileName());
        }
    }
}
