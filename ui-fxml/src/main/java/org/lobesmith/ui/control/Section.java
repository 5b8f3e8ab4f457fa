package org.lobesmith.ui.control;

import javafx.beans.DefaultProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;

/** Rows under a heading that folds them away. Hidden, it takes no room. */
@DefaultProperty("rows")
public final class Section extends TitledPane {
    private final VBox rows = new VBox();

    public Section() {
        getStyleClass().add("section");
        rows.getStyleClass().add("form");
        managedProperty().bind(visibleProperty());
        setContent(rows);
        setAnimated(false);
        setFocusTraversable(false);
    }

    public Section(String title, Node... rows) {
        this();
        setText(title);
        getRows().addAll(rows);
    }

    public ObservableList<Node> getRows() {
        return rows.getChildren();
    }
}
