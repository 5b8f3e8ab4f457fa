package org.lobesmith.app.studio.file;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.Settings;

/** The menu of the projects last opened or saved. */
final class RecentFiles {
    private static final String SETTING = "recent";
    private static final int KEPT = 10;

    private final Menu menu = new Menu("Open recent");
    private final Settings settings;
    private final Consumer<Path> open;

    RecentFiles(Editor editor, Consumer<Path> open) {
        this.settings = editor.settings();
        this.open = open;
        editor.document()
                .fileProperty()
                .subscribe(file -> show(Stream.concat(
                                file.stream().map(Path::toString),
                                settings.get(SETTING).orElse("").lines())
                        .distinct()
                        .limit(KEPT)
                        .toList()));
    }

    Menu menu() {
        return menu;
    }

    private void show(List<String> files) {
        settings.put(SETTING, String.join("\n", files));
        menu.getItems()
                .setAll(files.stream()
                        .map(file -> Command.of(file, () -> open.accept(Path.of(file)))
                                .menuItem())
                        .toList());
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Command.of("Clear the list", () -> show(List.of())).menuItem());
        menu.setDisable(files.isEmpty());
    }
}
