package org.lobesmith.app.studio.file;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.io.assets.Collect;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Commands.Group;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.FileWatcher;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.samples.Sample;

/** New, open, save, collect and quit. Each that would drop unsaved work asks first. */
public final class ProjectCommands {
    private final Editor editor;
    private final OpenDocument document;
    private final Assets assets;
    private final Runnable closeWindow;
    private final Saving saving;
    private final Recovery recovery;
    private final FileWatcher watcher = new FileWatcher(file -> checkDisk());
    private boolean quitting;
    private int openings;

    public ProjectCommands(Editor editor, Assets assets, Path recoveryFolder, Runnable closeWindow) {
        this.editor = editor;
        this.document = editor.document();
        this.assets = assets;
        this.closeWindow = closeWindow;
        saving = new Saving(editor);
        recovery = new Recovery(editor, saving, recoveryFolder);
        document.fileProperty()
                .subscribe(file -> watcher.watch(file.map(Set::of).orElse(Set.of())));
        addCommands();
    }

    /** Shows the first project, then offers any work that an earlier run left unsaved. */
    public void start(CompletableFuture<Opened> first) {
        editor.jobs()
                .runToEnd(
                        "Opening",
                        progress -> first.join(),
                        opened -> {
                            show(opened);
                            recovery.offer();
                        },
                        failure -> {
                            show(Opened.blank());
                            editor.jobs().report("The project could not be opened", failure);
                            recovery.offer();
                        });
    }

    public void open(Path file) {
        replaceWith(() -> Opened.file(file));
    }

    public void quit() {
        saving.whenSafeToLeave(() -> {
            quitting = true;
            closeWindow.run();
        });
    }

    /** Completes when the recovery folder is up to date. */
    public CompletableFuture<Void> close() {
        watcher.watch(Set.of());
        return recovery.close(quitting);
    }

    private void addCommands() {
        Commands commands = editor.commands();
        Command create = commands.add(
                Group.FILE_OPEN,
                Command.of("New", () -> replaceWith(Opened::blank)).shortcut("Shortcut+N"));
        Command open = commands.add(
                Group.FILE_OPEN,
                Command.of(
                                "Open…",
                                () -> editor.dialogs()
                                        .openFile("Open a project", Saving.PROJECTS)
                                        .ifPresent(this::open))
                        .shortcut("Shortcut+O"));
        commands.add(Group.FILE_OPEN, new RecentFiles(editor, this::open).menu());
        Menu samples = new Menu("Samples");
        for (Sample sample : Sample.values()) {
            samples.getItems()
                    .add(Command.of(sample.title(), () -> replaceWith(() -> Opened.sample(sample)))
                            .menuItem());
        }
        commands.add(Group.FILE_OPEN, samples);
        Command save = commands.add(
                Group.FILE_SAVE, Command.of("Save", () -> saving.save(() -> {})).shortcut("Shortcut+S"));
        commands.add(
                Group.FILE_SAVE,
                Command.of("Save as…", () -> saving.saveAs(() -> {})).shortcut("Shortcut+Shift+S"));
        commands.add(Group.FILE_SAVE, Command.of("Collect into a folder…", this::collect));
        commands.add(
                Group.FILE_SAVE,
                Command.of("Revert to the saved file", this::revert)
                        .disabledWhen(document.fileProperty().map(Optional::isEmpty)));
        commands.add(Group.FILE_QUIT, Command.of("Quit", this::quit).shortcut("Shortcut+Q"));
        commands.toolBar()
                .addAll(
                        create.button("mdi2f-file-outline"),
                        open.button("mdi2f-folder-open-outline"),
                        save.button("mdi2c-content-save-outline"));
    }

    private void replaceWith(Supplier<Opened> source) {
        saving.whenSafeToLeave(() -> load(source));
    }

    private void load(Supplier<Opened> source) {
        Project left = document.project();
        int opening = ++openings;
        editor.jobs()
                .run(
                        "Opening",
                        progress -> source.get(),
                        opened -> saving.whenIdle(() -> {
                            if (opening != openings) {
                                return;
                            } else if (document.project().equals(left)) {
                                show(opened);
                            } else {
                                // The user went on editing while it was read.
                                replaceWith(source);
                            }
                        }));
    }

    private void show(Opened opened) {
        document.open(opened.project(), opened.origin().map(DiskState::file).orElse(null));
        saving.setOnDisk(opened.origin());
        editor.status().say("");
    }

    private void revert() {
        document.fileProperty().get().ifPresent(file -> {
            if (!document.modifiedProperty().get()
                    || editor.dialogs()
                            .confirm(
                                    "Go back to " + file.getFileName() + " as it is on disk?",
                                    "Your unsaved changes will be lost.",
                                    "Discard my changes")) {
                load(() -> Opened.file(file));
            }
        });
    }

    private void checkDisk() {
        saving.whenIdle(() -> saving.onDisk()
                .ifPresent(state -> editor.jobs()
                        .run("Checking the file", progress -> state.changedSince(), changed -> {
                            if (changed && saving.onDisk().equals(Optional.of(state))) {
                                editor.status()
                                        .warn(
                                                Saving.CHANGED_ON_DISK,
                                                state.file().getFileName() + " has changed on disk.",
                                                new Status.Remedy("Reload", this::revert));
                            }
                        })));
    }

    private void collect() {
        editor.dialogs()
                .saveFile("Collect the project and its files", saving.name() + ".lobesmith", Saving.PROJECTS)
                .ifPresent(file -> {
                    Project snapshot = document.snapshot();
                    editor.jobs()
                            .run(
                                    "Collecting",
                                    progress -> Collect.into(file, snapshot, assets, progress),
                                    result -> editor.status()
                                            .inform(
                                                    "collected",
                                                    String.join(
                                                            "\n",
                                                            Stream.concat(
                                                                            Stream.of("A copy with its files is now in "
                                                                                    + file.getParent()),
                                                                            result.notices().stream()
                                                                                    .limit(3))
                                                                    .toList()),
                                                    new Status.Remedy("Open the copy", () -> {
                                                        editor.status().dismiss("collected");
                                                        open(file);
                                                    })));
                });
    }
}
