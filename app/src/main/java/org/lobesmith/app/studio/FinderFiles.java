package org.lobesmith.app.studio;

import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.lobesmith.app.io.FileKind;

/**
 * Hears of the projects that macOS opens, which come as events and not as arguments; untested on macOS. JavaFX has no
 * public hook for them, and AWT's works only if AWT takes the application over.
 */
final class FinderFiles extends Application.EventHandler {
    private final Application.EventHandler toolkit =
            Application.GetApplication().getEventHandler();
    private final Consumer<Path> open;

    private FinderFiles(Consumer<Path> open) {
        this.open = open;
    }

    /** The project that started the editor, if one did, arrives too. */
    static void onOpen(Consumer<Path> open) {
        Application.GetApplication().setEventHandler(new FinderFiles(open));
    }

    @Override
    public void handleOpenFilesAction(Application application, long time, String[] files) {
        // The command line's other arguments come this way too.
        Arrays.stream(files)
                .map(Path::of)
                .filter(FileKind.PROJECT::matches)
                .findFirst()
                .ifPresent(file -> Platform.runLater(() -> open.accept(file)));
    }

    @Override
    public void handleQuitAction(Application application, long time) {
        toolkit.handleQuitAction(application, time);
    }

    @Override
    public boolean handleThemeChanged(String theme) {
        return toolkit.handleThemeChanged(theme);
    }
}
