package org.lobesmith.app.studio;

import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Dialogs;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.Jobs;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.app.studio.shell.Selection;
import org.lobesmith.app.studio.shell.Settings;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.app.studio.shell.UserFolders;
import org.lobesmith.app.studio.shell.ViewportTools;
import org.lobesmith.app.studio.shell.WindowDialogs;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Surface;

/** The editor. */
public final class Studio implements AutoCloseable {
    private final Editor editor;
    private final PointerHabits pointerHabits;

    /** Opens the editor on a project, or on a sample, and returns when its window has closed. */
    public static void open(@Nullable Path project) {
        Settings settings = new Settings(UserFolders.standard().settingsFile());
        CountDownLatch closed = new CountDownLatch(1);
        try (RenderThread renderThread = new RenderThread()) {
            Platform.startup(() -> {
                Stage stage = new Stage();
                Studio studio = new Studio(stage, new WindowDialogs(stage, settings), settings, renderThread);
                studio.editor
                        .document()
                        .open(
                                Project.EMPTY
                                        .put(Lobe.of("Plain", LobePreset.GGX))
                                        .put(new NamedMaterial("Plastic", 0, false, "Plain", Surface.DEFAULT)),
                                null);
                stage.setOnHidden(event -> closed.countDown());
            });
            closed.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        settings.store();
    }

    Studio(Stage stage, Dialogs dialogs, Settings settings, RenderThread renderThread) {
        OpenDocument document = new OpenDocument();
        editor = new Editor(
                document,
                new Selection(document),
                new Status(),
                new Jobs((title, failure) -> dialogs.showError(title, String.valueOf(failure.getMessage()))),
                dialogs,
                new Commands(),
                new ViewportTools(),
                settings,
                renderThread);
        pointerHabits = new PointerHabits(document);
        editor.commands()
                .add(
                        Commands.Group.EDIT_HISTORY,
                        Command.of("Undo", document::undo).shortcut("Shortcut+Z"));
        editor.commands()
                .add(
                        Commands.Group.EDIT_HISTORY,
                        Command.of("Redo", document::redo).shortcut("Shortcut+Shift+Z"));
        Features.install(editor, new MainWindow(stage, editor));
        stage.show();
    }

    Editor editor() {
        return editor;
    }

    @Override
    public void close() {
        pointerHabits.close();
        editor.jobs().close();
    }
}
