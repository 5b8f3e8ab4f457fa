package org.lobesmith.app.studio;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import org.lobesmith.app.studio.WindowLayout.Split;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands.Group;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.Theme;

/** The menus and the five docks around the viewport. */
final class MainWindow {
    /** A group of tabs. */
    enum Dock {
        LEFT_TOP,
        LEFT_BOTTOM,
        BOTTOM,
        RIGHT_TOP,
        RIGHT_BOTTOM
    }

    @FXML
    private BorderPane frame;

    @FXML
    private MenuBar menuBar;

    @FXML
    private HBox toolBar;

    @FXML
    private SplitPane columns;

    @FXML
    private SplitPane leftColumn;

    @FXML
    private SplitPane middleColumn;

    @FXML
    private SplitPane rightColumn;

    @FXML
    private StackPane viewportHolder;

    @FXML
    private TabPane leftTop;

    @FXML
    private TabPane leftBottom;

    @FXML
    private TabPane bottom;

    @FXML
    private TabPane rightTop;

    @FXML
    private TabPane rightBottom;

    private final BooleanProperty viewportOnly = new SimpleBooleanProperty();
    private final BooleanProperty largeCanvas = new SimpleBooleanProperty();
    private final BooleanProperty tallTabShown = new SimpleBooleanProperty();
    private final WindowLayout layout;
    private final StatusBar statusBar;

    MainWindow(Stage stage, Editor editor) {

        Scene scene = new Scene(Layouts.load("main-window", this), Color.gray(0.157));
        Theme.apply(scene);
        stage.setScene(scene);
        stage.getIcons().add(Theme.icon());
        Bindings.bindContent(menuBar.getMenus(), editor.commands().menus());
        Bindings.bindContent(toolBar.getChildren(), editor.commands().toolBar());
        statusBar = new StatusBar(editor.status(), editor.jobs());
        frame.setBottom(statusBar.view());
        viewportHolder.getChildren().add(new NoticeStack(editor.status()).view());
        layout = new WindowLayout(
                stage,
                editor.settings(),
                List.of(
                        new Split("left", columns, 2, 0, false, width -> Math.max(272, 0.17 * width)),
                        new Split("large-canvas", columns, 1, 0, true, width -> 0.5 * width),
                        new Split("right", columns, 2, 1, true, width -> Math.max(364, 0.23 * width)),
                        new Split("lobes", leftColumn, 1, 0, true, height -> 0.4 * height),
                        new Split("analysis", middleColumn, 1, 0, true, height -> Math.max(190, 0.2 * height)),
                        new Split("canvas", rightColumn, 1, 0, true, height -> 0.56 * height)));
        editor.commands()
                .add(
                        Group.VIEW_LAYOUT,
                        Command.toggle("Viewport only", viewportOnly).shortcut("F11"));
        editor.commands()
                .add(
                        Group.VIEW_LAYOUT,
                        Command.toggle("Large lobe canvas", largeCanvas).shortcut("C"));
        Stream.of(viewportOnly, largeCanvas, tallTabShown)
                .forEach(choice -> choice.subscribe((before, after) -> arrange()));
        editor.commands().add(Group.VIEW_LAYOUT, Command.of("Reset layout", layout::reset));
        frame.requestFocus();
    }

    /** Adds a tab. A dock's first panel is built at once, and the others when they are first shown. */
    Tab add(Dock dock, String title, Supplier<Node> panel) {
        Tab tab = new Tab(title);
        tab.setClosable(false);
        tab.selectedProperty().subscribe(selected -> {
            if (selected && tab.getContent() == null) {
                tab.setContent(panel.get());
            }
        });
        TabPane tabs =
                switch (dock) {
                    case LEFT_TOP -> leftTop;
                    case LEFT_BOTTOM -> leftBottom;
                    case BOTTOM -> bottom;
                    case RIGHT_TOP -> rightTop;
                    case RIGHT_BOTTOM -> rightBottom;
                };
        tabs.setFocusTraversable(false);
        tabs.getTabs().add(tab);
        return tab;
    }

    /** Adds a tab at the top right that has the whole column to itself while it is shown. */
    void addTall(String title, Supplier<Node> panel) {
        add(Dock.RIGHT_TOP, title, panel).selectedProperty().subscribe(tallTabShown::set);
    }

    /** Mounts the viewport under the notices, and its figures in the status bar. */
    void setViewport(Node viewport, Node figures) {
        viewportHolder.getChildren().add(0, viewport);
        statusBar.view().getChildren().add(figures);
    }

    /** Shows the docks that the switches leave. */
    private void arrange() {
        boolean docks = !viewportOnly.get();
        show(
                rightColumn,
                largeCanvas.get()
                        ? List.of(rightBottom)
                        : tallTabShown.get() ? List.of(rightTop) : List.of(rightTop, rightBottom));
        show(middleColumn, docks ? List.of(viewportHolder, bottom) : List.of(viewportHolder));
        show(
                columns,
                !docks
                        ? List.of(middleColumn)
                        : largeCanvas.get()
                                ? List.of(middleColumn, rightColumn)
                                : List.of(leftColumn, middleColumn, rightColumn));
        layout.restore();
        frame.requestFocus();
    }

    /** Leaves in place what stays, so that it keeps its styles and the viewport its shortcuts. */
    private static void show(SplitPane pane, List<Node> items) {
        pane.getItems().retainAll(items);
        for (int at = 0; at < items.size(); at++) {
            if (!pane.getItems().contains(items.get(at))) {
                pane.getItems().add(at, items.get(at));
            }
        }
    }
}
