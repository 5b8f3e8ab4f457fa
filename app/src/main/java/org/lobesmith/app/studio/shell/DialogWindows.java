package org.lobesmith.app.studio.shell;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.ListView;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TableView;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import javafx.util.Subscription;

/** Shows a dialog over its owner, around the faults of JavaFX, most of them under X11. */
final class DialogWindows {
    private static final boolean X11 = System.getProperty("os.name").equals("Linux");
    private static final double TITLE_BAR_LIMIT = 64;
    private static final List<Class<?>> CLICKED_CONTROLS =
            List.of(CheckBox.class, RadioButton.class, ListView.class, TableView.class);

    private DialogWindows() {}

    static <T> Optional<T> showAndWait(Dialog<T> dialog, Window owner) {
        // A dialog takes its owner's style sheets.
        dialog.initOwner(owner);
        Stage window = (Stage) dialog.getDialogPane().getScene().getWindow();
        openWhole(dialog, window);
        confirmOnEnter(dialog.getDialogPane());
        if (!X11) {
            return dialog.showAndWait();
        }
        window.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> holdInPlaceWhileOpening(window));
        if (dialog.getModality() == Modality.NONE || !(owner instanceof Stage stage && stage.isMaximized())) {
            return dialog.showAndWait();
        }

        // JavaFX blocks an owner by fixing its size, at which window managers un-maximise it.
        dialog.initModality(Modality.NONE);
        EventHandler<Event> block = event -> {
            event.consume();
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
                window.requestFocus();
            }
        };
        owner.addEventFilter(InputEvent.ANY, block);
        owner.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, block);
        try {
            return dialog.showAndWait();
        } finally {
            owner.removeEventFilter(InputEvent.ANY, block);
            owner.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, block);
        }
    }

    /** A system file chooser always blocks its owner in JavaFX's way, so the owner is maximised again afterwards. */
    static <T> T keepingMaximised(Window owner, Supplier<T> chooser) {
        if (!(owner instanceof Stage stage && stage.isMaximized())) {
            return chooser.get();
        }
        double width = stage.getWidth();
        T chosen = chooser.get();
        if (!stage.isMaximized()) {
            setOnceFree(stage, true);
        } else if (stage.getWidth() < width) {
            // KWin shrinks the window, but still calls it maximised.
            setOnceFree(stage, false);
            setOnceFree(stage, true);
        }
        return chosen;
    }

    /** GTK frees a window's size only once it is idle, and the next dialog must find the change made. */
    private static void setOnceFree(Stage stage, boolean maximised) {
        PauseTransition freeing = new PauseTransition(Duration.millis(150));
        freeing.setOnFinished(event -> Platform.exitNestedEventLoop(freeing, null));
        freeing.play();
        Platform.enterNestedEventLoop(freeing);
        stage.setMaximized(maximised);
    }

    /**
     * A dialog's pane otherwise opens its window too short and then asks for the rest, and under X11 either request may
     * win. Nor can a user then drag the buttons out of sight.
     */
    private static void openWhole(Dialog<?> dialog, Stage window) {
        dialog.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        if (dialog.isResizable()) {
            window.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> {
                window.setMinWidth(window.getWidth());
                window.setMinHeight(window.getHeight());
            });
        }
    }

    /** JavaFX would give Enter to what was last clicked, which does nothing or undoes that click. */
    private static void confirmOnEnter(DialogPane pane) {
        pane.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER
                    && CLICKED_CONTROLS.stream().anyMatch(type -> type.isInstance(event.getTarget()))) {
                event.consume();
                pane.getButtonTypes().stream()
                        .map(type -> (Button) pane.lookupButton(type))
                        .filter(Button::isDefaultButton)
                        .findFirst()
                        .ifPresent(Button::fire);
            }
        });
    }

    /** A new window that loses a race with the window manager jumps to the screen's corner, with its title out of reach. */
    private static void holdInPlaceWhileOpening(Window window) {
        double x = window.getX();
        double y = window.getY();
        Subscription watch = window.yProperty()
                .subscribe((before, after) -> Platform.runLater(() -> {
                    if (window.isShowing() && isCornered(window)) {
                        window.setX(x);
                        window.setY(y);
                    }
                }));
        // Later moves are the user's.
        PauseTransition opening = new PauseTransition(Duration.seconds(3));
        opening.setOnFinished(event -> watch.unsubscribe());
        opening.play();
    }

    private static boolean isCornered(Window window) {
        return window.getY() <= 0 && Math.hypot(window.getX(), window.getY()) < TITLE_BAR_LIMIT;
    }
}
