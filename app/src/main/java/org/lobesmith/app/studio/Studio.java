package org.lobesmith.app.studio;

import java.util.concurrent.CompletableFuture;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.Separator;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.studio.file.MissingFiles;
import org.lobesmith.app.studio.file.Opened;
import org.lobesmith.app.studio.file.ProjectCommands;
import org.lobesmith.app.studio.help.Help;
import org.lobesmith.app.studio.importing.Imports;
import org.lobesmith.app.studio.screenshot.Screenshots;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Commands.Group;
import org.lobesmith.app.studio.shell.Dialogs;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.Jobs;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.app.studio.shell.Selection;
import org.lobesmith.app.studio.shell.Settings;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.app.studio.shell.UserFolders;
import org.lobesmith.app.studio.shell.ViewportTools;
import org.lobesmith.app.studio.viewport.SceneLoader;
import org.lobesmith.app.studio.viewport.ViewportModel;
import org.lobesmith.app.studio.viewport.ViewportPanel;
import org.lobesmith.renderer.RenderThread;

/** The editor: one window on one project. */
final class Studio {

    private final Editor editor;
    private final ViewportModel viewportModel;
    private final ViewportPanel viewport;
    private final ProjectCommands projects;
    private final Imports imports;
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    Studio(
            Stage stage,
            Dialogs dialogs,
            Settings settings,
            UserFolders folders,
            RenderThread renderThread,
            Assets assets,
            CompletableFuture<Opened> first) {
        OpenDocument document = new OpenDocument();
        Status status = new Status();
        Failures failures = new Failures(dialogs, status, document, folders.logs());
        Thread.setDefaultUncaughtExceptionHandler(failures::uncaught);
        Thread.currentThread().setUncaughtExceptionHandler(failures::uncaught);
        editor = new Editor(
                document,
                new Selection(document),
                status,
                new Jobs(failures::report),
                dialogs,
                new Commands(),
                new ViewportTools(),
                settings,
                renderThread);
        InputHabits habits = new InputHabits(document);
        MainWindow window = new MainWindow(stage, editor);

        SceneLoader loader = new SceneLoader(editor, assets);
        viewportModel = new ViewportModel(document, loader);
        viewport = new ViewportPanel(editor, viewportModel);
        viewport.addButton(new Screenshots(editor, viewportModel).button());
        window.setViewport(viewport.view(), viewport.figures());

        projects = new ProjectCommands(editor, assets, folders.recovery(), stage::hide);
        imports = new Imports(editor, assets, viewportModel, projects, stage.getScene());
        new MissingFiles(editor, loader);
        addHistoryCommands(stage.getScene());
        Features.install(editor, window, viewportModel);
        new Help(editor, folders.logs());

        stage.titleProperty()
                .bind(Bindings.createStringBinding(
                        () -> title(document), document.fileProperty(), document.modifiedProperty()));
        stage.setOnCloseRequest(event -> {
            event.consume();
            // Takes in whatever is being typed, so that it counts as unsaved work.
            stage.getScene().getRoot().requestFocus();
            projects.quit();
        });
        stage.setOnHidden(event -> {
            habits.close();
            viewport.close();
            loader.close();
            editor.jobs().close();
            var unused = projects.close().whenCompleteAsync((done, failure) -> {
                settings.store();
                closed.complete(null);
            });
        });
        // Only once the first project is on show, which would otherwise replace the one that was asked for.
        document.generationProperty().subscribe((before, generation) -> {
            if (before.intValue() == 0) {
                FinderFiles.onOpen(projects::open);
            }
        });
        projects.start(first);
        stage.show();
    }

    Editor editor() {
        return editor;
    }

    ViewportModel viewport() {
        return viewportModel;
    }

    ViewportPanel viewportPanel() {
        return viewport;
    }

    Imports imports() {
        return imports;
    }

    /** Completes when the window is gone and nothing is left to write. */
    CompletableFuture<Void> closed() {
        return closed;
    }

    private void addHistoryCommands(Scene scene) {
        OpenDocument document = editor.document();
        Command undo = historyCommand("Undo", document.undoLabelProperty(), document::undo)
                .shortcut("Shortcut+Z");
        Command redo = historyCommand("Redo", document.redoLabelProperty(), document::redo)
                .shortcut("Shortcut+Shift+Z");
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Y"), redo::run);
        editor.commands()
                .toolBar()
                .addAll(
                        new Separator(Orientation.VERTICAL),
                        undo.button("mdi2u-undo"),
                        redo.button("mdi2r-redo"),
                        new Separator(Orientation.VERTICAL));
    }

    private Command historyCommand(String verb, ReadOnlyStringProperty step, Runnable action) {
        Command command = Command.of(verb, () -> {
            String done = verb + ": " + step.get();
            action.run();
            editor.status().say(done);
        });
        editor.document().projectProperty().subscribe((before, after) -> {
            if (editor.status().messageProperty().get().startsWith(verb + ": ")) {
                editor.status().say("");
            }
        });
        command.menuItem().textProperty().bind(step.map(label -> label.isEmpty() ? verb : verb + ": " + label));
        return editor.commands().add(Group.EDIT_HISTORY, command.disabledWhen(step.isEmpty()));
    }

    private static String title(OpenDocument document) {
        String name = document.fileProperty().get().map(InputFiles::stem).orElse("Untitled");
        return name + (document.modifiedProperty().get() ? " *" : "") + " – Lobesmith";
    }
}
