package org.lobesmith.app.studio.canvas;

import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.lobesmith.ui.paint.PaintSurface;

/** Space and F go to the canvas while the pointer is over it, wherever the keyboard's focus is. */
final class CanvasKeys {
    private CanvasKeys() {}

    static void install(PaintSurface surface) {
        EventHandler<KeyEvent> filter = event -> filter(surface, event);
        surface.sceneProperty().subscribe((before, now) -> {
            if (before != null) {
                before.removeEventFilter(KeyEvent.ANY, filter);
            }
            if (now != null) {
                now.addEventFilter(KeyEvent.ANY, filter);
            }
        });
        // A key that is let go in another window never reports it.
        surface.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::focusedProperty)
                .subscribe(focused -> surface.setPanKeyDown(false));
    }

    private static void filter(PaintSurface surface, KeyEvent event) {
        boolean pressed = event.getEventType() == KeyEvent.KEY_PRESSED;
        boolean ours = surface.isHover() && !(event.getTarget() instanceof TextInputControl);
        if (event.getCode() == KeyCode.SPACE) {
            surface.setPanKeyDown(pressed && ours);
        } else if (event.getCode() == KeyCode.F && pressed && ours && !event.isShortcutDown()) {
            surface.fit();
        } else {
            return;
        }
        if (ours) {
            event.consume();
        }
    }
}
