package org.lobesmith.ui.control;

import javafx.beans.NamedArg;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A count against its limit, over a bar that turns red past it. */
public final class Meter extends BorderPane {
    private static final PseudoClass OVER = PseudoClass.getPseudoClass("over");

    private final Label count = new Label();
    private final ProgressBar bar = new ProgressBar(0);

    public Meter(@NamedArg("text") String text, @NamedArg("tip") String tip) {
        Label caption = new Label(text);
        caption.getStyleClass().add("muted");
        getStyleClass().add("meter");
        count.setMinWidth(USE_PREF_SIZE);
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setPrefWidth(0);
        setLeft(caption);
        setRight(count);
        setBottom(bar);
        HBox.setHgrow(this, Priority.ALWAYS);
        Tips.set(this, tip);
    }

    public void show(int used, int limit) {
        count.setText(used + "/" + limit);
        bar.setProgress((double) used / limit);
        pseudoClassStateChanged(OVER, used > limit);
    }
}
