package org.lobesmith.app.studio.slots;

import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * A drag inside the window, with a picture at the pointer. Targets hear it as {@link MouseDragEvent}s.
 *
 * <p>It is not the system's drag and drop: after one of those, JavaFX on GTK grabs the pointer until the next click in
 * the window, so a dialog that opens meanwhile cannot be clicked, and nor can any other program.
 */
final class DragGesture {
    private static final double PICTURE_SIZE = 36;
    private static final double PICTURE_OFFSET = 8;

    private final Scene scene;
    private final Pane layer;
    private final ImageView picture = new ImageView();
    private final EventHandler<InputEvent> filter = this::hear;
    private final Subscription focus;
    private final Runnable onEnd;

    private DragGesture(Scene scene, Runnable onEnd) {
        this.scene = scene;
        this.onEnd = onEnd;
        layer = (Pane) scene.getRoot();
        // A dialog that opens in mid-drag takes the release with it.
        focus = scene.getWindow().focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                end();
            }
        });
    }

    /** Call while handling a detected drag. {@code onEnd} runs after the drop, or when the drag is abandoned. */
    static void start(Scene scene, @Nullable Image image, MouseEvent detected, Runnable onEnd) {
        DragGesture gesture = new DragGesture(scene, onEnd);
        gesture.show(image, detected);
        scene.addEventFilter(InputEvent.ANY, gesture.filter);
        // From the scene, since a tile may scroll out of it.
        scene.startFullDrag();
    }

    private void show(@Nullable Image image, MouseEvent pointer) {
        picture.setImage(image);
        picture.setFitWidth(PICTURE_SIZE);
        picture.setFitHeight(PICTURE_SIZE);
        picture.setManaged(false);
        picture.setMouseTransparent(true);
        layer.getChildren().add(picture);
        follow(pointer);
    }

    private void hear(Event event) {
        if (event instanceof KeyEvent key) {
            // No shortcut may change the table under the drag.
            key.consume();
            if (key.getCode() == KeyCode.ESCAPE) {
                end();
            }
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            // The drop is delivered after the release.
            Platform.runLater(this::end);
        } else if (event instanceof MouseEvent pointer) {
            follow(pointer);
        }
    }

    private void follow(MouseEvent pointer) {
        Point2D at = layer.sceneToLocal(pointer.getSceneX(), pointer.getSceneY());
        picture.relocate(at.getX() + PICTURE_OFFSET, at.getY() + PICTURE_OFFSET);
    }

    private void end() {
        if (layer.getChildren().remove(picture)) {
            scene.removeEventFilter(InputEvent.ANY, filter);
            focus.unsubscribe();
            onEnd.run();
        }
    }
}
