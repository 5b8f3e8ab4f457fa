package org.lobesmith.app.io.assets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.FileKind;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.app.io.project.ProjectPaths;
import org.lobesmith.renderer.frame.Progress;

/** Copies a project and all its files into one folder, to move or send whole. It overwrites none of those files. */
public final class Collect {
    /**
     * What was saved.
     *
     * @param notices the files that could not be taken along; the project still refers to them where they were
     */
    public record Result(Project project, List<String> notices) {}

    private final Path folder;
    private final Assets assets;
    private final List<String> notices = new ArrayList<>();

    private Collect(Path folder, Assets assets) {
        this.folder = folder;
        this.assets = assets;
    }

    /** Saves the project as {@code file}, last of all, with its files under "assets" beside it. */
    public static Result into(Path file, Project project, Assets assets, Progress progress) {
        Collect collect = new Collect(InputFiles.folderOf(file), assets);
        List<Path> references = List.copyOf(ProjectPaths.of(project));
        Map<Path, Path> copies = new HashMap<>();
        for (Path reference : references) {
            Progress step = share -> progress.reached((copies.size() + share) / references.size());
            step.reached(0);
            copies.put(reference, collect.take(reference, step));
        }
        Project collected = ProjectPaths.map(project, path -> copies.getOrDefault(path, path));
        ProjectFile.write(file, collected);
        return new Result(collected, List.copyOf(collect.notices));
    }

    private Path take(Path file, Progress progress) {
        if (!Files.isRegularFile(file)) {
            notices.add(file + ": no such file, so it is not collected");
            return file;
        }
        List<Path> bundle = Stream.concat(Stream.of(file), companions(file, progress).stream())
                .toList();
        if (bundle.stream().allMatch(each -> each.startsWith(folder))) {
            return file;
        }
        // A companion from outside the model's folder goes beside the model, which is where the reader looks next.
        Path home = InputFiles.folderOf(file);
        Map<Path, Path> sourceByName = new LinkedHashMap<>();
        for (Path source : bundle) {
            Path name = source.startsWith(home) ? home.relativize(source) : source.getFileName();
            Path other = sourceByName.put(name, source);
            if (other != null && !other.equals(source)) {
                throw new FileException(file, "it uses two files named " + name + "; rename one, or export it as GLB");
            }
        }
        Path target = freePlace(file, sourceByName);
        sourceByName.forEach((name, source) -> {
            if (!Files.exists(target.resolve(name))) {
                AtomicFile.write(target.resolve(name), out -> Files.copy(source, out));
            }
        });
        return target.resolve(file.getFileName());
    }

    private List<Path> companions(Path file, Progress progress) {
        try {
            return FileKind.MODEL.matches(file) ? assets.model(file, progress).companions() : List.of();
        } catch (FileException unreadable) {
            notices.add(unreadable.getMessage() + "; it is collected without its textures");
            return List.of();
        }
    }

    /** A lone file goes into "assets" itself; one with companions, or with a namesake there, gets its own folder. */
    private Path freePlace(Path file, Map<Path, Path> sourceByName) {
        Path root = folder.resolve("assets");
        String stem = InputFiles.stem(file);
        return Stream.iterate(sourceByName.size() == 1 ? 0 : 1, number -> number + 1)
                .map(number -> number == 0 ? root : root.resolve(number == 1 ? stem : stem + " " + number))
                .filter(place -> sourceByName.entrySet().stream()
                        .allMatch(entry -> isFreeFor(entry.getValue(), place.resolve(entry.getKey()))))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isFreeFor(Path source, Path target) {
        try {
            return !Files.exists(target) || (Files.isRegularFile(target) && Files.mismatch(source, target) < 0);
        } catch (IOException failure) {
            throw FileException.reading(source, failure);
        }
    }
}
