package org.lobesmith.app.studio.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Dialog;
import org.lobesmith.app.io.FileKind;

/** Every question put to the user, so that tests can answer. Empty means that it was cancelled. */
public interface Dialogs {
    /** A kind of file, with its extensions in lower case and without the dot. */
    record FileType(String description, List<String> extensions) {
        public static FileType of(String description, String... extensions) {
            return new FileType(description, List.of(extensions));
        }

        public static FileType of(String description, FileKind kind) {
            return new FileType(description, kind.extensions());
        }
    }

    Optional<Path> openFile(String title, FileType... types);

    /** The answer ends in one of the types' extensions. */
    Optional<Path> saveFile(String title, String suggestedName, FileType... types);

    Optional<Path> chooseFolder(String title);

    /** Offers the choices beside Cancel, with the first as the default, and returns the one taken. */
    Optional<String> choose(String question, String detail, String... choices);

    /** Asks before something is lost. Enter cancels, since it may have been meant for the dialog before. */
    boolean confirm(String question, String detail, String action);

    Optional<String> askText(String title, String initial);

    void showError(String title, String message);

    /** Shows a dialog of the caller's own, themed and over the main window, until it is closed. */
    <T> Optional<T> show(Dialog<T> dialog);
}
