package org.lobesmith.app.io.model.assimp;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the files that a model names, as it was saved on whatever machine, and keeps a list of them. */
final class Companions {
    private final Path folder;
    private final Set<String> found = new LinkedHashSet<>();
    private final Set<String> absent = new LinkedHashSet<>();

    Companions(Path folder) {
        this.folder = folder;
    }

    /** Tries the path as given, then ever shorter ends of it in the model's folder, then "textures", in any case. */
    Optional<Path> find(String reference) {
        String path = reference.strip().replace("\"", "").replace('\\', '/');
        List<String> candidates = Stream.of(path, unescaped(path))
                .distinct()
                .flatMap(spelling -> endings(spelling).stream())
                .toList();
        List<String> tried = new ArrayList<>();
        for (String candidate : candidates) {
            try {
                Path exact = folder.resolve(candidate).normalize();
                Path file = inAnyCase(exact);
                if (Files.isRegularFile(file)) {
                    found.add(file.toString());
                    return Optional.of(file);
                }
                tried.add(exact.toString());
            } catch (InvalidPathException foreign) {
                // Another system's path; a shorter end of it may still do.
            }
        }
        absent.addAll(tried);
        return Optional.empty();
    }

    List<String> found() {
        return List.copyOf(found);
    }

    List<String> absent() {
        return List.copyOf(absent);
    }

    private static List<String> endings(String path) {
        List<String> endings = new ArrayList<>(List.of(path));
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            endings.add(path.substring(slash + 1));
        }
        endings.add("textures/" + path.substring(path.lastIndexOf('/') + 1));
        return endings;
    }

    /** glTF names files by URI. */
    private static String unescaped(String path) {
        try {
            return URLDecoder.decode(path.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notAUri) {
            return path;
        }
    }

    /** Windows ignores letter case, and macOS how an accent is composed. */
    private static Path inAnyCase(Path path) {
        Path parent = path.getParent();
        if (parent == null || Files.exists(path)) {
            return path;
        }
        String name = composedName(path);
        try (Stream<Path> siblings = Files.list(inAnyCase(parent))) {
            return siblings.filter(sibling -> composedName(sibling).equalsIgnoreCase(name))
                    .sorted()
                    .findFirst()
                    .orElse(path);
        } catch (IOException noSuchFolder) {
            return path;
        }
    }

    private static String composedName(Path path) {
        return Normalizer.normalize(String.valueOf(path.getFileName()), Normalizer.Form.NFC);
    }
}
