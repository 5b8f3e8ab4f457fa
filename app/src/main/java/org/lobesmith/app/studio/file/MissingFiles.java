package org.lobesmith.app.studio.file;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lobesmith.app.io.FileKind;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.assets.LoadedScene;
import org.lobesmith.app.io.project.ProjectPaths;
import org.lobesmith.app.studio.shell.Dialogs;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.app.studio.viewport.SceneLoader;

/** Says which of the scene's files did not load, and points the project at their new place. */
public final class MissingFiles {
    private static final String MISSING = "missing files";
    private static final String NOTES = "loading notes";
    private static final int NOTES_SHOWN = 3;

    private final Editor editor;

    public MissingFiles(Editor editor, SceneLoader loader) {
        this.editor = editor;
        loader.loaded()
                .map(loaded -> loaded.map(LoadedScene::problems).orElse(List.of()))
                .subscribe(this::showProblems);
        loader.loaded()
                .map(loaded -> loaded.map(LoadedScene::notices).orElse(List.of()))
                .subscribe(this::showNotes);
    }

    private void showProblems(List<LoadedScene.Problem> problems) {
        if (problems.isEmpty()) {
            editor.status().dismiss(MISSING);
            return;
        }
        List<Path> files = problems.stream().map(LoadedScene.Problem::file).toList();
        editor.status()
                .warn(
                        MISSING,
                        problems.get(0).message() + more(problems.size() - 1),
                        new Status.Remedy("Relink…", () -> relink(files)));
    }

    private void showNotes(List<String> notes) {
        if (notes.isEmpty()) {
            editor.status().dismiss(NOTES);
        } else {
            editor.status()
                    .inform(
                            NOTES,
                            notes.stream().limit(NOTES_SHOWN).collect(Collectors.joining("\n"))
                                    + more(notes.size() - NOTES_SHOWN));
        }
    }

    private static String more(int count) {
        return count > 0 ? "\n…and " + count + " more." : "";
    }

    private void relink(List<Path> lost) {
        Path first = lost.get(0);
        FileKind kind = FileKind.MODEL.matches(first) ? FileKind.MODEL : FileKind.IMAGE;
        editor.dialogs()
                .openFile(
                        "Find " + first.getFileName(),
                        Dialogs.FileType.of(kind == FileKind.MODEL ? "Models" : "Pictures", kind))
                .ifPresent(found -> editor.jobs()
                        .run(
                                "Relinking",
                                progress -> movedWith(first, found, lost),
                                moved -> editor.document()
                                        .edit(
                                                "Relink",
                                                project -> ProjectPaths.map(
                                                        project, path -> moved.getOrDefault(path, path)))));
    }

    /** Files usually move together, so the others are sought where they would now lie, and then beside the one found. */
    private static Map<Path, Path> movedWith(Path first, Path found, List<Path> lost) {
        Map<Path, Path> moved = new HashMap<>(Map.of(first, found));
        for (Path other : lost) {
            Path relative = Objects.equals(other.getRoot(), first.getRoot())
                    ? InputFiles.folderOf(first).relativize(other)
                    : other;
            Stream.of(found.resolveSibling(relative).normalize(), found.resolveSibling(other.getFileName()))
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .ifPresent(candidate -> moved.putIfAbsent(other, candidate));
        }
        return moved;
    }
}
