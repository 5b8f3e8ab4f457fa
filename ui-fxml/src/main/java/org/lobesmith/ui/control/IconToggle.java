package org.lobesmith.ui.control;

import javafx.beans.NamedArg;
import javafx.scene.control.ToggleButton;

/** An {@link IconButton} that stays down. In a toggle group, one is always chosen. */
public final class IconToggle extends ToggleButton {
    public IconToggle(@NamedArg("icon") String icon, @NamedArg("tip") String tip) {
        IconButton.decorate(this, icon, tip);
    }

    @Override
    public void fire() {
        if (getToggleGroup() == null || !isSelected()) {
            super.fire();
        }
    }
}
