package org.lobesmith.ui.control;

import java.util.function.Consumer;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/** A key that belongs to an area while the pointer is over it, wherever the keyboard's focus is. Typing keeps its keys. */
public final class HoverKey {
    private HoverKey() {}

    /** Tells the listener whether the key is down for the area. */
    public static void watch(Node area, KeyCode key, Consumer<Boolean> listener) {
        EventHandler<KeyEvent> filter = event -> {
            if (event.getCode() == key) {
                boolean ours =
                        area.isHover() && !event.isShortcutDown() && !(event.getTarget() instanceof TextInputControl);
                listener.accept(ours && event.getEventType() == KeyEvent.KEY_PRESSED);
                if (ours) {
                    event.consume();
                }
            }
        };
        area.sceneProperty().subscribe((before, now) -> {
            if (before != null) {
                before.removeEventFilter(KeyEvent.ANY, filter);
            }
            if (now != null) {
                now.addEventFilter(KeyEvent.ANY, filter);
            }
        });
        // A key that is let go in another window never reports it.
        area.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::focusedProperty)
                .subscribe((before, focused) -> listener.accept(false));
    }
}
