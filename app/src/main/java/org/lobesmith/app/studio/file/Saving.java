package org.lobesmith.app.studio.file;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.FileKind;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.app.studio.shell.Dialogs;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.OpenDocument;

/** Saves one snapshot at a time, and never over a change that someone else made. */
final class Saving {
    static final Dialogs.FileType PROJECTS = Dialogs.FileType.of("Lobesmith projects", FileKind.PROJECT);
    static final String CHANGED_ON_DISK = "changed on disk";

    private static final String SAVE = "Save";
    private static final String SAVE_AS = "Save as…";

    private final Editor editor;
    private final OpenDocument document;
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private Optional<DiskState> onDisk = Optional.empty();
    private boolean writing;

    Saving(Editor editor) {
        this.editor = editor;
        this.document = editor.document();
        document.generationProperty().subscribe((before, after) -> setOnDisk(Optional.empty()));
    }

    Optional<DiskState> onDisk() {
        return onDisk;
    }

    void setOnDisk(Optional<DiskState> state) {
        onDisk = state;
        editor.status().dismiss(CHANGED_ON_DISK);
    }

    /** The project's file name, or "Untitled". */
    String name() {
        return document.fileProperty().get().map(InputFiles::stem).orElse("Untitled");
    }

    /** Goes on only once the work is saved or the user has given it up. A cancelled or failed save stops here. */
    void whenSafeToLeave(Runnable leave) {
        whenIdle(() -> {
            if (!document.modifiedProperty().get()) {
                leave.run();
                return;
            }
            editor.dialogs()
                    .choose("Save the changes to " + name() + "?", "Otherwise they will be lost.", SAVE, "Discard")
                    .ifPresent(choice -> {
                        if (choice.equals(SAVE)) {
                            // Asks again about anything edited while the save was running.
                            save(() -> whenSafeToLeave(leave));
                        } else {
                            whenIdle(leave);
                        }
                    });
        });
    }

    void save(Runnable onSaved) {
        whenIdle(() -> document.fileProperty()
                .get()
                .ifPresentOrElse(file -> write(file, onDisk, onSaved), () -> saveAs(onSaved)));
    }

    void saveAs(Runnable onSaved) {
        editor.dialogs()
                .saveFile("Save the project", name() + ".lobesmith", PROJECTS)
                .ifPresent(file -> whenIdle(
                        () -> write(file, onDisk.filter(state -> state.file().equals(file)), onSaved)));
    }

    /** Runs once no save is under way. */
    void whenIdle(Runnable action) {
        if (writing) {
            waiting.add(action);
        } else {
            action.run();
        }
    }

    private void write(Path file, Optional<DiskState> expected, Runnable onSaved) {
        Project state = document.project();
        Project snapshot = document.snapshot();
        writing = true;
        editor.jobs()
                .<Optional<DiskState>>runToEnd(
                        "Saving",
                        progress -> {
                            if (expected.filter(DiskState::changedSince).isPresent()) {
                                return Optional.empty();
                            }
                            ProjectFile.write(file, snapshot);
                            return Optional.of(DiskState.read(file));
                        },
                        written -> {
                            writing = false;
                            if (written.isEmpty()) {
                                waiting.clear();
                                askAboutConflict(file, onSaved);
                                return;
                            }
                            setOnDisk(written);
                            document.markSaved(state, file);
                            editor.status().say("Saved " + file + ".");
                            onSaved.run();
                            while (!writing && !waiting.isEmpty()) {
                                waiting.remove().run();
                            }
                        },
                        failure -> {
                            writing = false;
                            waiting.clear();
                            editor.jobs().report("The project was not saved", failure);
                        });
    }

    private void askAboutConflict(Path file, Runnable onSaved) {
        editor.dialogs()
                .choose(
                        file.getFileName() + " has changed on disk.",
                        "Something else has written it since you opened or saved it. Overwriting it loses those changes.",
                        SAVE_AS,
                        "Overwrite")
                .ifPresent(choice -> {
                    if (choice.equals(SAVE_AS)) {
                        saveAs(onSaved);
                    } else {
                        whenIdle(() -> write(file, Optional.empty(), onSaved));
                    }
                });
    }
}
