package org.lobesmith.app.io.assets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.renderer.frame.Progress;

/** One recipe's outcome, loaded on first use: a value or a failure, and the state of the files that it came from. */
final class Asset<T> {
    private record Stamp(FileTime modified, long size) {}

    private record Outcome<T>(
            @Nullable T value, @Nullable FileException failure, long bytes, Map<Path, Optional<Stamp>> stamps) {}

    private final Recipe<T> recipe;
    private volatile @Nullable Outcome<T> outcome;

    Asset(Recipe<T> recipe) {
        this.recipe = recipe;
    }

    /** Throws the {@link FileException} that loading threw. A cancelled load is not remembered. */
    T get(Progress progress) {
        Outcome<T> known = outcome;
        if (known == null) {
            known = load(progress);
        }
        T value = known.value();
        if (value == null) {
            throw Objects.requireNonNull(known.failure());
        }
        return value;
    }

    boolean isLoaded() {
        return outcome != null;
    }

    long bytes() {
        Outcome<T> known = outcome;
        return known == null ? 0 : known.bytes();
    }

    boolean changedOnDisk() {
        Outcome<T> known = outcome;
        return known != null
                && known.stamps().entrySet().stream()
                        .anyMatch(entry -> !stamp(entry.getKey()).equals(entry.getValue()));
    }

    private synchronized Outcome<T> load(Progress progress) {
        Outcome<T> known = outcome;
        if (known != null) {
            return known;
        }
        // Stamped before reading, so that a file which is still being written is read again.
        Path file = recipe.file();
        Map<Path, Optional<Stamp>> stamps = new HashMap<>(Map.of(file, stamp(file)));
        try {
            T value = recipe.load(progress);
            recipe.companions(value).forEach(companion -> stamps.putIfAbsent(companion, stamp(companion)));
            known = new Outcome<>(value, null, recipe.bytes(value), stamps);
        } catch (FileException failure) {
            if (recipe instanceof Recipe.Model && Files.exists(file)) {
                // It may lack a buffer, whose arrival changes the folder.
                stamps.put(InputFiles.folderOf(file), stamp(InputFiles.folderOf(file)));
            }
            known = new Outcome<>(null, failure, 0, stamps);
        } catch (OutOfMemoryError full) {
            known = new Outcome<>(null, FileException.tooLargeForMemory(file, full), 0, stamps);
        }
        outcome = known;
        return known;
    }

    private static Optional<Stamp> stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new Stamp(attributes.lastModifiedTime(), attributes.size()));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }
}
