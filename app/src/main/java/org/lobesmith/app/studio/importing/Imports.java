package org.lobesmith.app.studio.importing;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.TransferMode;
import org.lobesmith.app.importing.table.TableImport;
import org.lobesmith.app.io.FileKind;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.studio.file.ProjectCommands;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Dialogs;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.viewport.ViewportModel;

/** Takes any file, chosen or dropped on the window, to whichever feature handles its kind. */
public final class Imports {
    public static final String COMMAND = "Import…";

    private final Editor editor;

    private final ProjectCommands projects;

    public Imports(Editor editor, Assets assets, ViewportModel viewport, ProjectCommands projects, Scene window) {
        this.editor = editor;

        this.projects = projects;
        Commands commands = editor.commands();
        commands.onFile(
                Dialogs.FileType.of("Models", FileKind.MODEL), new ModelImporting(editor, assets, viewport)::start);
        commands.onFile(
                Dialogs.FileType.of("Lobe pictures and environments", FileKind.IMAGE),
                new PictureImporting(editor, assets)::start);
        commands.toolBar()
                .add(commands.add(
                                Commands.Group.FILE_IMPORT,
                                Command.of(COMMAND, this::choose).shortcut("Shortcut+I"))
                        .button("mdi2i-import"));
        window.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        window.setOnDragDropped(event -> {
            List<Path> files =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(!files.isEmpty());
            // Later, so that the program that the files came from is not kept waiting by a question.
            Platform.runLater(() -> take(files));
        });
    }

    /** A project, a model or an atlas comes with its companions, so other files in the same drop are left to it. */
    public void take(List<Path> files) {
        Optional<Path> project =
                files.stream().filter(FileKind.PROJECT::matches).findFirst();
        if (project.isPresent()) {
            projects.open(project.get());
        } else if (files.stream().anyMatch(FileKind.MODEL::matches)) {
            files.stream()
                    .filter(file -> FileKind.MODEL.matches(file) || FileKind.ENVIRONMENT.matches(file))
                    .forEach(this::take);
        } else if (files.stream().anyMatch(TableImport::isAtlas)) {
            files.stream().filter(TableImport::isAtlas).forEach(this::take);
        } else {
            files.forEach(this::take);
        }
    }

    private void take(Path file) {
        editor.commands().fileHandlers().entrySet().stream()
                .filter(handler -> handler.getKey().extensions().contains(InputFiles.extension(file)))
                .findFirst()
                .ifPresentOrElse(
                        handler ->
                                handler.getValue().accept(file.toAbsolutePath().normalize()),
                        () -> editor.status()
                                .warn(
                                        "import",
                                        file.getFileName() + " is not a kind of file that Lobesmith reads. Save it as "
                                                + String.join(", ", extensions()) + "."));
    }

    private List<String> extensions() {
        return editor.commands().fileHandlers().keySet().stream()
                .flatMap(type -> type.extensions().stream())
                .toList();
    }

    private void choose() {
        Dialogs.FileType[] types = Stream.concat(
                        Stream.of(new Dialogs.FileType("All that Lobesmith imports", extensions())),
                        editor.commands().fileHandlers().keySet().stream())
                .toArray(Dialogs.FileType[]::new);
        editor.dialogs().openFile("Import", types).ifPresent(file -> take(List.of(file)));
    }
}
