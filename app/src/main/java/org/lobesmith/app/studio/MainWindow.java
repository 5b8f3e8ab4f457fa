package org.lobesmith.app.studio;

import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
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

    MainWindow(Stage stage, Editor editor) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = editor.settings().number("window.width", Math.min(1600, screen.getWidth()));
        double height = editor.settings().number("window.height", Math.min(960, screen.getHeight()));
        Scene scene = new Scene(Layouts.load("main-window", this), width, height);
        Theme.apply(scene);
        stage.setScene(scene);
        Bindings.bindContent(menuBar.getMenus(), editor.commands().menus());
        Bindings.bindContent(toolBar.getChildren(), editor.commands().toolBar());
        columns.setDividerPositions(272 / width, 1 - 364 / width);
        leftColumn.setDividerPositions(0.6);
        middleColumn.setDividerPositions(1 - 190 / height);
        rightColumn.setDividerPositions(0.44);
        frame.requestFocus();
    }

    /** Adds a tab. A dock's first panel is built at once, and the others when they are first shown. */
    void add(Dock dock, String title, Supplier<Node> panel) {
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
    }

    void setViewport(Node viewport) {
        viewportHolder.getChildren().setAll(viewport);
    }
}
