package org.lobesmith.app.studio;

import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import org.lobesmith.app.studio.shell.OpenDocument;

/** In every window and popup, makes a drag one undo step, and a click elsewhere end typing so that shortcuts work. */
final class PointerHabits implements AutoCloseable {
    private final OpenDocument document;
    private final EventHandler<MouseEvent> filter = this::filter;
    private final ListChangeListener<Window> watcher = this::watch;
    private int presses;

    PointerHabits(OpenDocument document) {
        this.document = document;
        Window.getWindows().addListener(watcher);
    }

    @Override
    public void close() {
        Window.getWindows().removeListener(watcher);
    }

    private void watch(ListChangeListener.Change<? extends Window> change) {
        while (change.next()) {
            change.getRemoved().forEach(window -> window.removeEventFilter(MouseEvent.ANY, filter));
            change.getAddedSubList().forEach(window -> window.addEventFilter(MouseEvent.ANY, filter));
            document.setPointerDown(false);
        }
    }

    private void filter(MouseEvent event) {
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
