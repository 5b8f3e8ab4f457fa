package org.lobesmith.app.studio.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menus, the tool bar and the shortcut sheet, which features fill. */
public final class Commands {
    /** A run of items between separators, in the order that the menus show them. */
    public enum Group {
        FILE_OPEN("File"),
        FILE_SAVE("File"),
        FILE_IMPORT("File"),
        FILE_EXPORT("File"),
        FILE_PICTURES("File"),
        FILE_QUIT("File"),
        EDIT_HISTORY("Edit"),
        EDIT_CLIPBOARD("Edit"),
        EDIT_MATERIAL("Edit"),
        TABLE("Table"),
        TABLE_TOOLS("Table"),
        PAINT_TOOLS("Paint"),
        PAINT_BRUSH("Paint"),
        PAINT_LOBE("Paint"),
        VIEW_TOOLS("View"),
        VIEW_CAMERA("View"),
        VIEW_PICTURE("View"),
        VIEW_LAYOUT("View"),
        HELP("Help");

        private final String menu;

        Group(String menu) {
            this.menu = menu;
        }
    }

    /** A line of the shortcut sheet. */
    public record Shortcut(String section, String keys, String effect) {}

    private final Map<Group, List<MenuItem>> groups = new EnumMap<>(Group.class);
    private final Map<String, Command> byName = new TreeMap<>();
    private final Map<Dialogs.FileType, Consumer<Path>> fileHandlers = new LinkedHashMap<>();
    private final List<Shortcut> habits = new ArrayList<>();
    private final ObservableList<Menu> menus = FXCollections.observableArrayList();
    private final ObservableList<Node> toolBar = FXCollections.observableArrayList();

    public Commands() {
        for (Group group : Group.values()) {
            groups.put(group, new ArrayList<>());
            if (menus.stream().noneMatch(menu -> menu.getText().equals(group.menu))) {
                menus.add(new Menu(group.menu));
            }
        }
    }

    /** Puts a command in its menu, which makes its shortcut work and lists it on the sheet. */
    public Command add(Group group, Command command) {
        byName.put(command.name(), command);
        add(group, command.menuItem());
        return command;
    }

    /** Adds a submenu, or another item of the caller's own. */
    public void add(Group group, MenuItem item) {
        List<MenuItem> members = groups.computeIfAbsent(group, unused -> new ArrayList<>());
        members.add(item);
        List<MenuItem> items = new ArrayList<>();
        groups.forEach((each, itsItems) -> {
            if (each.menu.equals(group.menu) && !itsItems.isEmpty()) {
                if (!items.isEmpty()) {
                    items.add(new SeparatorMenuItem());
                }
                items.addAll(itsItems);
            }
        });
        menus.filtered(menu -> menu.getText().equals(group.menu))
                .get(0)
                .getItems()
                .setAll(items);
    }

    /** Lists a mouse or key habit that is no command, such as ("Lobe canvas", "Alt+click", "Pick a colour"). */
    public void describe(String section, String keys, String effect) {
        habits.add(new Shortcut(section, keys, effect));
    }

    /** Takes the files of a type that are dropped on the window or chosen in File > Import. */
    public void onFile(Dialogs.FileType type, Consumer<Path> handler) {
        fileHandlers.put(type, handler);
    }

    public Map<Dialogs.FileType, Consumer<Path>> fileHandlers() {
        return Collections.unmodifiableMap(fileHandlers);
    }

    /** The command of that name, which must have been added. */
    public Command named(String name) {
        Command command = byName.get(name);
        if (command == null) {
            throw new IllegalArgumentException(name + " is not among " + byName.keySet());
        }
        return command;
    }

    /** The buttons beside the menus. */
    public ObservableList<Node> toolBar() {
        return toolBar;
    }

    public ObservableList<Menu> menus() {
        return menus;
    }

    /** Every shortcut in menu order, then the habits. */
    public List<Shortcut> shortcuts() {
        List<Shortcut> all = new ArrayList<>();
        groups.forEach((group, items) -> byName.values().stream()
                .filter(command ->
                        items.contains(command.menuItem()) && command.menuItem().getAccelerator() != null)
                .sorted(Comparator.comparing(command -> items.indexOf(command.menuItem())))
                .forEach(command -> all.add(new Shortcut(
                        group.menu,
                        command.menuItem().getAccelerator().getDisplayText(),
                        command.name().replace("…", "")))));
        all.addAll(habits);
        return all;
    }
}
