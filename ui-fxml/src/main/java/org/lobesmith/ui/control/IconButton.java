package org.lobesmith.ui.control;

import javafx.beans.NamedArg;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import org.kordamp.ikonli.javafx.FontIcon;

/** A flat button with an Ikonli Material Design 2 icon, such as {@code mdi2b-brush}, and a tooltip. */
public final class IconButton extends Button {
    public IconButton(@NamedArg("icon") String icon, @NamedArg("tip") String tip) {
        decorate(this, icon, tip);
    }

    /** Gives any kind of button this look. */
    public static void decorate(ButtonBase button, String icon, String tip) {
        button.setGraphic(new FontIcon(icon));
        button.getStyleClass().add("icon-button");
        button.setAccessibleText(tip);
        button.setFocusTraversable(false);
        button.setMinWidth(USE_PREF_SIZE);
        Tips.set(button, tip);
    }
}
