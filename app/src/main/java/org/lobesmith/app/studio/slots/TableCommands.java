package org.lobesmith.app.studio.slots;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.lobesmith.app.document.table.MaterialField;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Commands.Group;
import org.lobesmith.renderer.material.LobePreset;

/** The table's commands, in the menu bar and in the panels' own menus. */
public final class TableCommands {
    public static final String COPY = "Copy material";
    public static final String DUPLICATE = "Duplicate material";
    public static final String RENAME = "Rename material…";
    public static final String DELETE = "Delete material";
    public static final String MOVE = "Move to slot…";
    static final String PACK = "Pack slots…";
    private static final String NEW = "New material";
    private static final String PASTE = "Paste as new material";
    private static final String LOCK = "Lock or unlock";
    private static final String SHELVE = "Move to the library";
    private static final String UNIQUE = "Make lobe unique";

    private TableCommands() {}

    static void install(Table table) {
        Commands commands = table.editor().commands();
        TableActions actions = table.actions();
        ObservableValue<Boolean> nothing = nothingSelected(table);

        commands.add(
                Group.EDIT_CLIPBOARD,
                Command.of(COPY, table.clipboard()::copySelection)
                        .shortcut("Shortcut+C")
                        .disabledWhen(nothing));
        commands.add(
                Group.EDIT_CLIPBOARD,
                Command.of(PASTE, table.clipboard()::pasteAsNew).shortcut("Shortcut+V"));
        commands.add(Group.EDIT_CLIPBOARD, pasteOnto(table));
        commands.add(
                Group.EDIT_MATERIAL,
                Command.of(DUPLICATE, actions::duplicate).shortcut("Shortcut+D").disabledWhen(nothing));
        commands.add(
                Group.EDIT_MATERIAL,
                Command.of(RENAME, actions::rename).shortcut("F2").disabledWhen(nothing));
        commands.add(Group.EDIT_MATERIAL, Command.of(DELETE, actions::delete).disabledWhen(nothing));

        commands.add(
                Group.TABLE,
                Command.of(NEW, () -> actions.create(LobePreset.GGX)).shortcut("Shortcut+Shift+N"));
        commands.add(Group.TABLE, Command.of(MOVE, actions::moveToTypedSlot).disabledWhen(nothing));
        commands.add(
                Group.TABLE,
                Command.of(SHELVE, () -> actions.shelve(actions.selected())).disabledWhen(nothing));
        commands.add(
                Group.TABLE,
                Command.of(LOCK, actions::toggleLock).shortcut("Shortcut+L").disabledWhen(nothing));
        commands.add(Group.TABLE, Command.of(UNIQUE, actions::makeLobeUnique).disabledWhen(nothing));
        commands.add(
                Group.TABLE_TOOLS,
                Command.of(PACK, () -> PackDialog.open(table.editor())).shortcut("Shortcut+Shift+P"));
        commands.add(
                Group.TABLE_TOOLS,
                Command.of("Merge the closest lobes or tints…", () -> MergeDialog.open(table))
                        .disabledWhen(table.usage()
                                .readingProperty()
                                .map(reading -> !reading.packed().overflows())));
        commands.add(Group.FILE_PICTURES, Command.of("Save contact sheet…", () -> ContactSheet.save(table)));

        commands.describe("Slots", "Ctrl+click, Shift+click", "Select several");
        commands.describe("Slots", "Drag", "Move, swap, or give to a part of the model");
        commands.describe("Slots", "Double-click", "Rename, or fill an empty slot");
        commands.describe("Slots", "Delete", "Delete the selection");
    }

    static List<MenuItem> forSlots(Table table) {
        if (table.actions().selected().isEmpty()) {
            Menu fromPreset = new Menu("New material from a preset");
            fromPreset.getItems().setAll(Menus.presets(table.actions()::create));
            return List.of(mirror(table, NEW), fromPreset, mirror(table, PASTE));
        }
        return List.of(
                mirror(table, COPY),
                mirror(table, PASTE),
                pasteOnto(table),
                new SeparatorMenuItem(),
                mirror(table, DUPLICATE),
                mirror(table, RENAME),
                mirror(table, UNIQUE),
                mirror(table, LOCK),
                new SeparatorMenuItem(),
                mirror(table, MOVE),
                mirror(table, SHELVE),
                mirror(table, DELETE));
    }

    /** A second item for a command of the menu bar, for a menu that is built each time it opens. */
    public static MenuItem mirror(Table table, String commandName) {
        Command command = table.editor().commands().named(commandName);
        MenuItem item = Menus.item(commandName, command::run);
        item.setAccelerator(command.menuItem().getAccelerator());
        item.setDisable(command.menuItem().isDisable());
        return item;
    }

    private static Menu pasteOnto(Table table) {
        Menu menu = new Menu("Paste onto the selection");
        for (MaterialField field : MaterialField.values()) {
            menu.getItems()
                    .add(Menus.item(Binder.title(field), () -> table.clipboard().pasteOntoSelection(field)));
        }
        menu.disableProperty().bind(nothingSelected(table));
        return menu;
    }

    private static ObservableValue<Boolean> nothingSelected(Table table) {
        return table.editor().selection().materialsProperty().map(List::isEmpty);
    }
}
