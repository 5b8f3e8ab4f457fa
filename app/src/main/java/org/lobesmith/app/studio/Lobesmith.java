package org.lobesmith.app.studio;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.studio.file.Opened;
import org.lobesmith.app.studio.shell.Settings;
import org.lobesmith.app.studio.shell.UserFolders;
import org.lobesmith.app.studio.shell.WindowDialogs;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.samples.Sample;

/** Starts the editor. On Linux this class's name is the window's class, which the menu entry names as StartupWMClass. */
public final class Lobesmith extends Application {
    private static final int WARM_UP_PIXELS = 16;

    /** Held, so that its filter is not collected with it. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    /** JavaFX constructs this class itself, with no arguments. */
    private static @Nullable Function<Stage, Studio> wiring;

    /** Opens the editor on a project, or on the showcase, and returns when its window has closed. */
    public static void open(@Nullable Path project) {
        UserFolders folders = UserFolders.standard();
        Settings settings = new Settings(folders.settingsFile());
        try (RenderThread renderThread = new RenderThread()) {
            // The context, the project and the window all get ready at once.
            Assets assets = new Assets();
            CompletableFuture<Opened> first = CompletableFuture.supplyAsync(
                    () -> project == null ? Opened.sample(Sample.SHOWCASE) : Opened.file(project));
            var unused = first.thenAcceptAsync(opened -> warmUp(opened.project(), assets, renderThread));
            Failures.logTo(folders.logs());
            wiring = stage -> new Studio(
                    stage, new WindowDialogs(stage, settings), settings, folders, renderThread, assets, first);
            runToolkit();
        }
    }

    @Override
    public void start(Stage stage) {
        Platform.setImplicitExit(false);
        var unused = Objects.requireNonNull(wiring).apply(stage).closed().thenRun(Platform::exit);
    }

    private static void runToolkit() {
        // JavaFX warns of being on the class path, which is how the launchers run it on purpose.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            launch(Lobesmith.class);
        } catch (UnsupportedOperationException noDisplay) {
            throw new FileException(
                    "the editor",
                    "cannot open a window (" + noDisplay.getMessage() + "); the commands in --help need none");
        }
    }

    /** Builds the shapes, paints the lobes, and has the renderer compile and upload what the first frame needs. */
    private static void warmUp(Project project, Assets assets, RenderThread renderThread) {
        // A scene that needs files waits for the window, which can show their progress.
        assets.loadIfCached(project.scene()).ifPresent(scene -> {
            Frame frame = scene.frame(project, WARM_UP_PIXELS, WARM_UP_PIXELS);
            // A failure will come again with the real frame, which reports it.
            var unused = renderThread.submit(renderer -> renderer.renderDisplay(frame, 1, Progress.IGNORED));
        });
    }
}
