package org.lobesmith.app.studio;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.lobesmith.app.studio.shell.Settings;

/** Remembers the window's size and the size of each dock, in pixels, so that a wider window widens the viewport. */
final class WindowLayout {
    private static final double MIN_WIDTH = 960;
    private static final double MIN_HEIGHT = 600;

    /** A dock at one end of a split pane, which the divider beside it sizes. */
    record Split(String name, SplitPane pane, int divider, boolean fromEnd, DoubleUnaryOperator defaultForLength) {
        double length() {
            return pane.getOrientation() == Orientation.HORIZONTAL ? pane.getWidth() : pane.getHeight();
        }

        /** Empty while the dock is hidden. */
        OptionalDouble size() {
            if (pane.getDividers().size() <= divider || length() <= 0) {
                return OptionalDouble.empty();
            }
            double position = pane.getDividerPositions()[divider];
            return OptionalDouble.of(length() * (fromEnd ? 1 - position : position));
        }
    }

    private final Stage stage;
    private final Settings settings;
    private final List<Split> splits;

    WindowLayout(Stage stage, Settings settings, List<Split> splits) {
        this.stage = stage;
        this.settings = settings;
        this.splits = splits;

        stage.setMaximized(
                settings.get("window.maximized").map(Boolean::parseBoolean).orElse(false));
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> {
            // Set before the window shows, GTK would take the smallest size for the one wanted.
            stage.setMinWidth(MIN_WIDTH);
            stage.setMinHeight(MIN_HEIGHT);
            restore();
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> rememberWindow());
        for (Split split : splits) {
            // Only a size that the user has dragged is theirs; the others keep following the window.
            split.pane.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
                if (event.getTarget() instanceof Node node && isDivider(node, split.pane)) {
                    split.size().ifPresent(size -> settings.put("layout." + split.name, Math.round(size)));
                }
            });
            // Later, because a split pane moves its own dividers in the layout that follows a resize.
            split.pane.layoutBoundsProperty().subscribe((before, after) -> Platform.runLater(() -> restore(split)));
        }
    }

    /** The remembered size, or most of the screen. It always leaves room for the title bar. */
    static Dimension2D sceneSize(Settings settings) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        return new Dimension2D(
                Math.min(screen.getWidth(), Math.max(MIN_WIDTH, settings.number("window.width", 1680))),
                Math.min(screen.getHeight() - 32, Math.max(MIN_HEIGHT, settings.number("window.height", 980))));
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
            double size = settings.number("layout." + split.name, split.defaultForLength.applyAsDouble(split.length()));
            double share = size / split.length();
            split.pane.setDividerPosition(split.divider, split.fromEnd ? 1 - share : share);
        }
    }

    private void rememberWindow() {
        settings.put("window.maximized", stage.isMaximized());
        if (!stage.isMaximized()) {
            settings.put("window.width", Math.round(stage.getScene().getWidth()));
            settings.put("window.height", Math.round(stage.getScene().getHeight()));
        }
    }

    private static boolean isDivider(Node node, SplitPane pane) {
        return node.getStyleClass().contains("split-pane-divider") && pane.equals(node.getParent());
    }
}
