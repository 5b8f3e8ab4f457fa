package org.lobesmith.app.studio;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.logging.FileHandler;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import javafx.application.Platform;
import org.lobesmith.app.document.table.EditRefused;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.studio.shell.Causes;
import org.lobesmith.app.studio.shell.Dialogs;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.renderer.frame.RenderException;

/** Tells the user what went wrong: plainly if the cause is theirs to mend, and with the log's place if it is ours. */
final class Failures {
    private static final Logger LOG = Logger.getLogger(Failures.class.getName());
    private static final int LOG_BYTES = 1 << 20;
    private static final int LOGS_KEPT = 3;
    private static final String REFUSED = "refused";

    private final Dialogs dialogs;
    private final Status status;
    private final Path logFolder;

    Failures(Dialogs dialogs, Status status, OpenDocument document, Path logFolder) {
        this.dialogs = dialogs;
        this.status = status;
        this.logFolder = logFolder;
        document.projectProperty().subscribe((before, after) -> status.dismiss(REFUSED));
    }

    /** Copies all that is logged into a folder. Two editors write a file each. */
    static void logTo(Path folder) {
        try {
            Files.createDirectories(folder);
            String pattern = folder.toString().replace("%", "%%") + "/lobesmith-%u-%g.log";
            FileHandler handler = new FileHandler(pattern, LOG_BYTES, LOGS_KEPT, true);
            handler.setFormatter(new SimpleFormatter());
            Logger.getLogger("").addHandler(handler);
        } catch (IOException e) {
            LOG.log(Level.WARNING, "No log can be written in " + folder, e);
        }
    }

    /** For work that the user asked for. */
    void report(String title, Throwable thrown) {
        String message = explain(title, thrown);
        // Later, because a dialog cannot open during layout or an animation.
        Platform.runLater(() -> dialogs.showError(title, message));
    }

    /** For what escapes a handler, on any thread. That can happen on every event of a drag, so it gets a banner. */
    void uncaught(Thread thread, Throwable thrown) {
        Throwable cause = Causes.unwrap(thrown);
        if (cause instanceof FileException) {
            report("That did not work", cause);
        } else if (!(cause instanceof CancellationException)) {
            String message = explain("Uncaught on " + thread.getName(), cause);
            Platform.runLater(() -> status.warn(cause instanceof EditRefused ? REFUSED : "fault", message));
        }
    }

    private String explain(String title, Throwable thrown) {
        Throwable cause = Causes.unwrap(thrown);
        if (cause instanceof FileException || cause instanceof EditRefused || cause instanceof RenderException) {
            LOG.log(Level.FINE, title, cause);
            return String.valueOf(cause.getMessage());
        }
        LOG.log(Level.SEVERE, title, thrown);
        String what = cause instanceof OutOfMemoryError
                ? "There is too little memory."
                : "Something unexpected went wrong: " + cause + ".";
        return what + " Your project is still open and can be saved. The details are in the log in " + logFolder;
    }
}
