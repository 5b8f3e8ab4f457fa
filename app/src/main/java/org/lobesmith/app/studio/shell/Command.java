package org.lobesmith.app.studio.shell;

import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import org.lobesmith.ui.control.IconButton;
import org.lobesmith.ui.control.IconToggle;

/** Something that the user can do from a menu, and perhaps by a shortcut or a button. */
public final class Command {
    private final String name;
    private final MenuItem item;

    private Command(MenuItem item) {
        this.name = item.getText();
        this.item = item;
        item.setMnemonicParsing(false);
    }

    public static Command of(String name, Runnable action) {
        MenuItem item = new MenuItem(name);
        item.setOnAction(event -> action.run());
        return new Command(item);
    }

    /** A switch with a tick. */
    public static Command toggle(String name, BooleanProperty on) {
        CheckMenuItem item = new CheckMenuItem(name);
        item.selectedProperty().bindBidirectional(on);
        return new Command(item);
    }

    /** Such as "Shortcut+Shift+E" (Ctrl, or Cmd on macOS) or "B". A plain key does nothing while the user types text. */
    public Command shortcut(String keys) {
        item.setAccelerator(KeyCombination.valueOf(keys));
        return this;
    }

    public Command disabledWhen(ObservableValue<Boolean> condition) {
        item.disableProperty().bind(condition);
        return this;
    }

    public String name() {
        return name;
    }

    public MenuItem menuItem() {
        return item;
    }

    /** Does it, unless it is disabled. */
    public void run() {
        if (item.isDisable()) {
            return;
        }
        if (item instanceof CheckMenuItem check) {
            check.setSelected(!check.isSelected());
        }
        item.fire();
    }

    /** Makes an icon button for it, whose tooltip names the shortcut. */
    public ButtonBase button(String icon) {
        KeyCombination keys = item.getAccelerator();
        String tip = name.replace("…", "") + (keys == null ? "" : "  (" + keys.getDisplayText() + ")");
        ButtonBase button;
        if (item instanceof CheckMenuItem check) {
            IconToggle toggle = new IconToggle(icon, tip);
            toggle.selectedProperty().bindBidirectional(check.selectedProperty());
            button = toggle;
        } else {
            button = new IconButton(icon, tip);
            button.setOnAction(event -> run());
        }
        button.disableProperty().bind(item.disableProperty());
        return button;
    }
}
