package org.lobesmith.ui.control;

import java.nio.file.Path;
import javafx.beans.NamedArg;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** The name of a file, which a click changes, and a button that clears it. */
public final class FileField extends HBox {
    private static final PseudoClass MISSING = PseudoClass.getPseudoClass("missing");
    private static final PseudoClass EMPTY = PseudoClass.getPseudoClass("empty");

    private final String emptyText;
    private final Button name = new Button("", new FontIcon("mdi2f-folder-open-outline"));
    private final IconButton clear = new IconButton("mdi2c-close", "Clear");

    public FileField(@NamedArg("emptyText") String emptyText) {
        this.emptyText = emptyText;
        getStyleClass().add("file-field");
        name.getStyleClass().add("name");
        name.setMnemonicParsing(false);
        name.setPrefWidth(60);
        name.setMaxWidth(Double.MAX_VALUE);
        clear.managedProperty().bind(clear.visibleProperty());
        HBox.setHgrow(name, Priority.ALWAYS);
        HBox.setHgrow(this, Priority.ALWAYS);
        getChildren().addAll(name, clear);
        show(null, false);
    }

    public void show(@Nullable Path file, boolean missing) {
        name.setText(file == null ? emptyText : file.getFileName() + (missing ? " (missing)" : ""));
        Tips.set(name, file == null ? "Choose a file" : file.toString());
        name.pseudoClassStateChanged(MISSING, missing);
        name.pseudoClassStateChanged(EMPTY, file == null);
        clear.setVisible(file != null && clear.getOnAction() != null);
    }

    public void onChoose(Runnable action) {
        name.setOnAction(event -> action.run());
    }

    /** Without this, the file cannot be cleared. */
    public void onClear(Runnable action) {
        clear.setOnAction(event -> action.run());
    }
}
