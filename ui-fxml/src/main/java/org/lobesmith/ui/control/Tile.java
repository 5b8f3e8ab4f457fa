package org.lobesmith.ui.control;

import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.GridCell;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** A cell of a {@link TileGrid}: a picture with a number, a name and, in a list, a line of detail. */
public abstract class Tile<K> extends GridCell<K> {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass VACANT = PseudoClass.getPseudoClass("vacant");
    private static final PseudoClass WARNING = PseudoClass.getPseudoClass("warning");
    private static final PseudoClass DROP = PseudoClass.getPseudoClass("drop");

    /** The words on a tile. One without a name shows as a vacant place. */
    public record Caption(String number, String name, String detail, boolean locked, boolean warning) {}

    private final Label number = styled(new Label(), "number");
    private final Label name = styled(new Label(), "name");
    private final Label detail = styled(new Label(), "detail");
    private final FontIcon lock = styled(new FontIcon("mdi2l-lock"), "lock");
    private final Pane face;
    private @Nullable Caption caption;

    protected Tile(Node picture, TileGrid.Layout layout) {
        getStyleClass().setAll("tile");
        StackPane well = styled(new StackPane(picture), "well");
        well.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        lock.managedProperty().bind(lock.visibleProperty());
        if (layout == TileGrid.Layout.GRID) {
            StackPane.setAlignment(number, Pos.TOP_LEFT);
            StackPane.setAlignment(lock, Pos.TOP_RIGHT);
            StackPane.setAlignment(well, Pos.TOP_CENTER);
            StackPane.setAlignment(name, Pos.BOTTOM_CENTER);
            face = styled(new StackPane(well, name, number, lock), "square");
        } else {
            VBox words = styled(new VBox(name, detail), "words");
            words.setMinWidth(0);
            HBox.setHgrow(words, Priority.ALWAYS);
            face = styled(new HBox(number, well, words, lock), "row");
        }
        face.prefWidthProperty().bind(widthProperty());
        face.prefHeightProperty().bind(heightProperty());
        setGraphic(face);
        // Made on demand: tiles change far more often than anyone points at them.
        addEventFilter(MouseEvent.MOUSE_ENTERED, event -> {
            if (getTooltip() == null) {
                Tips.set(this, "");
                getTooltip()
                        .textProperty()
                        .bind(Bindings.createStringBinding(
                                () -> (name.getText() + "\n" + detail.getText()).strip(),
                                name.textProperty(),
                                detail.textProperty()));
            }
        });
    }

    /** Shows the item as it now is. */
    protected abstract void present(K item);

    protected final void setCaption(Caption shown) {
        if (shown.equals(caption)) {
            return;
        }
        caption = shown;
        number.setText(shown.number());
        number.setManaged(!shown.number().isEmpty());
        name.setText(shown.name());
        detail.setText(shown.detail());
        lock.setVisible(shown.locked());
        pseudoClassStateChanged(VACANT, shown.name().isEmpty());
        pseudoClassStateChanged(WARNING, shown.warning());
        setAccessibleText(shown.number() + " " + shown.name());
    }

    /** Marks the tile as the place where a drag would land. */
    public final void setDropTarget(boolean target) {
        pseudoClassStateChanged(DROP, target);
    }

    final void refresh(boolean chosen) {
        pseudoClassStateChanged(CHOSEN, chosen);
        setVisible(getItem() != null);
        if (getItem() != null) {
            present(getItem());
        }
    }

    private static <N extends Node> N styled(N node, String styleClass) {
        node.getStyleClass().add(styleClass);
        return node;
    }
}
