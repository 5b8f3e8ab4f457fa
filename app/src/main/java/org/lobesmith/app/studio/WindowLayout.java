package org.lobesmith.app.studio;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.lobesmith.app.studio.shell.Settings;

/** Remembers the window's size and the size of each dock, in pixels, so that a wider window widens the viewport. */
final class WindowLayout {
    private static final double MIN_WIDTH = 1200;
    private static final double MIN_HEIGHT = 660;

    /** Window managers differ on whether a size includes the frame and its title bar. */
    private static final double FRAME_LIMIT = 48;

    /** A dock at one end of a split pane, which the divider beside it sizes while the pane has that many. */
    record Split(
            String name,
            SplitPane pane,
            int dividers,
            int divider,
            boolean fromEnd,
            DoubleUnaryOperator defaultForLength) {
        double length() {
            return pane.getOrientation() == Orientation.HORIZONTAL ? pane.getWidth() : pane.getHeight();
        }

        /** Empty while the dock is hidden. */
        OptionalDouble size() {
            if (pane.getDividers().size() != dividers || length() <= 0) {
                return OptionalDouble.empty();
            }
            double position = pane.getDividerPositions()[divider];
            return OptionalDouble.of(length() * (fromEnd ? 1 - position : position));
        }
    }

    private final Stage stage;
    private final Settings settings;
    private final List<Split> splits;
    private boolean maximisedFromTheStart;

    WindowLayout(Stage stage, Settings settings, List<Split> splits) {
        this.stage = stage;
        this.settings = settings;
        this.splits = splits;

        placeWindow(Screen.getPrimary().getVisualBounds());
        maximisedFromTheStart = settings.isOn("window.maximized") || fillsScreen();
        holdSizeWhileOpening();
        placeWindowWhenUnmaximised();

        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> {
            // Asked for any sooner, it is lost under X11.
            stage.setMaximized(maximisedFromTheStart);
            restore();
        });
        rememberWindowOnceSettled();
        for (Split split : splits) {
            // Only a size that the user has dragged is theirs; the others keep following the window.
            split.pane.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
                if (event.getTarget() instanceof Node node && isDivider(node, split.pane)) {
                    split.size().stream()
                            .filter(size -> Math.abs(size - wantedSize(split)) > 2)
                            .forEach(size -> settings.put("layout." + split.name, Math.round(size)));
                }
            });
            // Later, because a split pane moves its own dividers in the layout that follows a resize.
            split.pane.layoutBoundsProperty().subscribe((before, after) -> Platform.runLater(() -> restore(split)));
        }
    }

    private void placeWindow(Rectangle2D screen) {
        double width = Math.min(screen.getWidth(), settings.number("window.width", 1920));
        // Metacity takes a window of just the screen's size for a full-screen one, and hides its title bar.
        double height = Math.min(screen.getHeight() - 1, settings.number("window.height", 1120));
        stage.setWidth(width);
        stage.setHeight(height);
        stage.setX(screen.getMinX() + (screen.getWidth() - width) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - height) / 2);
    }

    /** The window manager knows no smaller size for a window that opened maximised, or was so under a file chooser. */
    private void placeWindowWhenUnmaximised() {
        PauseTransition shrinking = new PauseTransition(Duration.millis(200));
        stage.maximizedProperty().subscribe((before, maximised) -> shrinking.playFromStart());
        shrinking.setOnFinished(event -> {
            if (!stage.isMaximized() && (maximisedFromTheStart || fillsScreen())) {
                maximisedFromTheStart = false;
                placeWindow(screen());
            }
        });
    }

    private Rectangle2D screen() {
        return Screen.getScreensForRectangle(
                        stage.getX() + stage.getWidth() / 2, stage.getY() + stage.getHeight() / 2, 1, 1)
                .stream()
                .findFirst()
                .orElseGet(Screen::getPrimary)
                .getVisualBounds();
    }

    private boolean fillsScreen() {
        Rectangle2D screen = screen();
        return Math.abs(screen.getWidth() - stage.getWidth()) < FRAME_LIMIT
                && Math.abs(screen.getHeight() - stage.getHeight()) < FRAME_LIMIT;
    }

    /** Under some X11 window managers, such as Openbox, JavaFX shrinks its first window to the minimum as it opens. */
    private void holdSizeWhileOpening() {
        stage.setMinWidth(stage.getWidth());
        // The title bar's height is not known yet, and must not push the status bar off the screen.
        stage.setMinHeight(Math.min(stage.getHeight(), screen().getHeight() - FRAME_LIMIT));
        PauseTransition opening = new PauseTransition(Duration.seconds(2));
        opening.setOnFinished(event -> {
            stage.setMinWidth(Math.min(MIN_WIDTH, stage.getMinWidth()));
            stage.setMinHeight(Math.min(MIN_HEIGHT, stage.getMinHeight()));
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> opening.play());
    }

    void reset() {
        splits.forEach(split -> settings.put("layout." + split.name, ""));
        restore();
    }

    void restore() {
        splits.forEach(this::restore);
    }

    private void restore(Split split) {
        if (split.size().isPresent()) {
            double share = wantedSize(split) / split.length();
            split.pane.setDividerPosition(split.divider, split.fromEnd ? 1 - share : share);
        }
    }

    private double wantedSize(Split split) {
        return settings.number("layout." + split.name, split.defaultForLength.applyAsDouble(split.length()));
    }

    /** A window that is being maximised grows before it says so, and that size is not the one to come back to. */
    private void rememberWindowOnceSettled() {
        PauseTransition settling = new PauseTransition(Duration.seconds(1));
        settling.setOnFinished(event -> rememberWindow());
        Stream.of(stage.widthProperty(), stage.heightProperty(), stage.maximizedProperty())
                .forEach(size -> size.subscribe((before, after) -> {
                    if (stage.isShowing()) {
                        settling.playFromStart();
                    }
                }));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            settling.stop();
            rememberWindow();
        });
    }

    private void rememberWindow() {
        settings.put("window.maximized", stage.isMaximized());
        if (!stage.isMaximized() && !fillsScreen()) {
            settings.put("window.width", Math.round(stage.getWidth()));
            settings.put("window.height", Math.round(stage.getHeight()));
        }
    }

    private static boolean isDivider(Node node, SplitPane pane) {
        return node.getStyleClass().contains("split-pane-divider") && pane.equals(node.getParent());
    }
}
