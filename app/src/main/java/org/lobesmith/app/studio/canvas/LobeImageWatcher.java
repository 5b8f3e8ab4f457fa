package org.lobesmith.app.studio.canvas;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Lobes;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.image.LobeImages;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.FileWatcher;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.material.Painting;

/**
 * Keeps lobes in step with the image files that they came from. A save in another program reloads at once, as an undo
 * step. A file that changed while the project was closed is only offered, because opening must not edit.
 */
final class LobeImageWatcher {
    private final Editor editor;
    private final Set<String> topics = new HashSet<>();

    private LobeImageWatcher(Editor editor) {
        this.editor = editor;
    }

    static void install(Editor editor) {
        LobeImageWatcher self = new LobeImageWatcher(editor);
        OpenDocument document = editor.document();
        FileWatcher watcher = new FileWatcher(self::changed);
        document.projectProperty().subscribe(project -> watcher.watch(sources(project)));
        document.generationProperty().subscribe(self::opened);
    }

    private void changed(Path file) {
        editor.jobs()
                .run(
                        "Reading " + file.getFileName(),
                        progress -> LobeImages.read(file),
                        pixels -> reload(file, pixels),
                        failure -> editor.status()
                                .warn(
                                        topic(file),
                                        "The lobe keeps its last picture. "
                                                + (failure instanceof FileException
                                                        ? failure.getMessage()
                                                        : file.getFileName() + " was not read.")));
    }

    private void opened() {
        topics.forEach(editor.status()::dismiss);
        topics.clear();
        Set<Path> files = sources(editor.document().project());
        if (!files.isEmpty()) {
            editor.jobs()
                    .run(
                            "Checking lobe images",
                            progress -> readable(files, progress),
                            pictures -> pictures.forEach(this::offer));
        }
    }

    private static Map<Path, Painting> readable(Set<Path> files, Progress progress) {
        Map<Path, Painting> pictures = new HashMap<>();
        for (Path file : files) {
            progress.reached((double) pictures.size() / files.size());
            try {
                pictures.put(file, LobeImages.read(file));
            } catch (FileException unreadable) {
                // The project embeds its pictures, so a file that is missing or broken by now is no fault.
            }
        }
        return pictures;
    }

    private void offer(Path file, Painting pixels) {
        if (!outdated(file, pixels).isEmpty()) {
            editor.status()
                    .inform(
                            topic(file),
                            file.getFileName() + " differs from the lobe that was made from it.",
                            new Status.Remedy("Reload", () -> reload(file, pixels)));
        }
    }

    private void reload(Path file, Painting pixels) {
        editor.status().dismiss(topic(file));
        OpenDocument.Gesture step = editor.document().gesture("Reload " + file.getFileName());
        for (Lobe lobe : outdated(file, pixels)) {
            Optional<NamedMaterial> locked = Lobes.lockedUser(editor.document().project(), lobe.name());
            if (locked.isPresent()) {
                editor.status()
                        .warn(
                                topic(file),
                                file.getFileName() + " has changed, but " + Slots.label(locked.get()) + " is locked.",
                                new Status.Remedy("Try again", () -> changed(file)));
            } else {
                step.edit(project -> project.put(lobe.withBase(new LobeBase.Image(pixels, file))));
                editor.status().say("Reloaded " + file.getFileName());
            }
        }
    }

    private List<Lobe> outdated(Path file, Painting pixels) {
        return editor.document().project().lobes().stream()
                .filter(lobe -> lobe.base() instanceof LobeBase.Image image
                        && file.equals(image.source())
                        && !image.pixels().equals(pixels))
                .toList();
    }

    private String topic(Path file) {
        String topic = "lobe image " + file;
        topics.add(topic);
        return topic;
    }

    private static Set<Path> sources(Project project) {
        return project.lobes().stream()
                .map(lobe -> lobe.base() instanceof LobeBase.Image image ? image.source() : null)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }
}
