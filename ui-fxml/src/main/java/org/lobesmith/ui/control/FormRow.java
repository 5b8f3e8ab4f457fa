package org.lobesmith.ui.control;

import java.util.Objects;
import javafx.beans.DefaultProperty;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** A caption in a column of fixed width, then controls that share the rest. Hidden, it takes no room. */
@DefaultProperty("children")
public final class FormRow extends HBox {
    private final Label caption = new Label();

    public FormRow() {
        getStyleClass().add("form-row");
        caption.getStyleClass().add("caption");
        managedProperty().bind(visibleProperty());
        getChildren().add(caption);
        getChildren()
                .addListener((ListChangeListener<Node>) change -> getChildren().forEach(FormRow::stretch));
    }

    public FormRow(String text, Node... controls) {
        this();
        setText(text);
        getChildren().addAll(controls);
    }

    public String getText() {
        return caption.getText();
    }

    public void setText(String text) {
        caption.setText(text);
    }

    public String getTip() {
        return Objects.requireNonNullElse(caption.getAccessibleHelp(), "");
    }

    /** Explains the row when the pointer rests on its caption. */
    public void setTip(String tip) {
        Tips.set(caption, tip);
    }

    private static void stretch(Node node) {
        if (node instanceof ComboBoxBase || node instanceof TextInputControl) {
            Region region = (Region) node;
            region.setPrefWidth(60);
            region.setMaxWidth(Double.MAX_VALUE);
            setHgrow(region, Priority.ALWAYS);
        }
    }
}
