package org.lobesmith.app.studio.slots;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.ui.control.TileGrid;

/** The pieces that the panels build their own menus from. */
public final class Menus {
    private Menus() {}

    public static MenuItem item(String text, Runnable action) {
        return Command.of(text, action).menuItem();
    }

    /** An item for each preset lobe. */
    public static List<MenuItem> presets(Consumer<LobePreset> use) {
        return Arrays.stream(LobePreset.values())
                .map(preset -> item(preset.label(), () -> use.accept(preset)))
                .toList();
    }

    /** Gives a grid its menu for a right click, and what the Delete key does. */
    public static void attach(TileGrid<?> grid, Supplier<List<MenuItem>> items, Runnable delete) {
        ContextMenu menu = new ContextMenu();
        grid.setOnContextMenuRequested(event -> {
            menu.getItems().setAll(items.get());
            menu.show(grid.getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
        grid.setOnKeyPressed(event -> {
            boolean deleteKey = event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE;
            if (deleteKey && !grid.chosen().isEmpty()) {
                event.consume();
                delete.run();
            }
        });
    }
}
