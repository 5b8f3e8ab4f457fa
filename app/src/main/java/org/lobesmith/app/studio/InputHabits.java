package org.lobesmith.app.studio;

import java.util.Set;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import org.lobesmith.app.studio.shell.OpenDocument;

/** In every window and popup, makes a drag one undo step, and a click elsewhere or a command end typing. */
final class InputHabits implements AutoCloseable {
    private static final Set<KeyCode> TEXT_KEYS =
            Set.of(KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X, KeyCode.Y, KeyCode.Z);

    private final OpenDocument document;
    private final EventHandler<InputEvent> filter = event -> {
        if (event instanceof MouseEvent mouse) {
            pointer(mouse);
        } else if (event instanceof KeyEvent key) {
            key(key);
        }
    };
    private final ListChangeListener<Window> watcher = this::watch;
    private int presses;

    InputHabits(OpenDocument document) {
        this.document = document;
        Window.getWindows().addListener(watcher);
    }

    @Override
    public void close() {
        Window.getWindows().removeListener(watcher);
    }

    private void watch(ListChangeListener.Change<? extends Window> change) {
        while (change.next()) {
            change.getRemoved().forEach(window -> window.removeEventFilter(InputEvent.ANY, filter));
            change.getAddedSubList().forEach(window -> window.addEventFilter(InputEvent.ANY, filter));
            document.setPointerDown(false);
        }
    }

    /** So that Ctrl+S saves the number that was just typed. */
    private static void key(KeyEvent event) {
        Scene scene = ((Window) event.getSource()).getScene();
        boolean command = event.isShortcutDown()
                && !event.isAltDown()
                && event.getCode().isLetterKey()
                && !TEXT_KEYS.contains(event.getCode());
        if (event.getEventType() == KeyEvent.KEY_PRESSED
                && command
                && scene.getFocusOwner() instanceof TextInputControl) {
            scene.getRoot().requestFocus();
        }
    }

    private void pointer(MouseEvent event) {
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            endTyping(event);
            presses++;
            document.setPointerDown(true);
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            // Later, so that the control's own release handler still edits within the gesture.
            int press = presses;
            Platform.runLater(() -> {
                if (press == presses) {
                    document.setPointerDown(false);
                }
            });
        } else if (event.getEventType() == MouseEvent.MOUSE_MOVED) {
            // Drag and drop swallows the release.
            document.setPointerDown(false);
        }
    }

    private static void endTyping(MouseEvent event) {
        Scene scene = ((Window) event.getSource()).getScene();
        if (scene.getFocusOwner() instanceof TextInputControl field && event.getTarget() instanceof Node target) {
            Node within = target;
            while (within != null && !within.equals(field)) {
                within = within.getParent();
            }
            if (within == null) {
                scene.getRoot().requestFocus();
            }
        }
    }
}
