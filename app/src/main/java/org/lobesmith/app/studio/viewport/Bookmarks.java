package org.lobesmith.app.studio.viewport;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.lobesmith.app.document.Names;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.ui.control.IconButton;

/** The menu of saved cameras. The number keys recall the first nine. */
final class Bookmarks {
    private static final int KEYED = 9;

    private final Editor editor;
    private final ViewportModel model;
    private final MenuButton button = new MenuButton();
    private final Command add;

    Bookmarks(Editor editor, ViewportModel model) {
        this.editor = editor;
        this.model = model;
        IconButton.decorate(button, "mdi2b-bookmark-outline", "Camera bookmarks");
        button.setId("bookmarks");
        add = editor.commands().add(Commands.Group.VIEW_CAMERA, Command.of("Bookmark this view…", this::add));
        editor.commands().describe("Viewport", "1 to 9", "Go to a bookmark");
        editor.document()
                .projectProperty()
                .map(project -> project.scene().bookmarks())
                .subscribe(this::list);
    }

    Node view() {
        return button;
    }

    private void add() {
        List<String> names = editor.document().project().scene().bookmarks().stream()
                .map(SceneSetup.Bookmark::name)
                .toList();
        editor.dialogs()
                .askText("Name this view", Names.unused("View", names::contains))
                .ifPresent(name -> {
                    SceneSetup.Bookmark bookmark = new SceneSetup.Bookmark(name, model.camera());
                    editor.document().editScene("Bookmark the view", scene -> {
                        List<SceneSetup.Bookmark> all = new ArrayList<>(scene.bookmarks());
                        if (names.contains(name)) {
                            all.set(names.indexOf(name), bookmark);
                        } else {
                            all.add(bookmark);
                        }
                        return scene.withBookmarks(all);
                    });
                });
    }

    private void list(List<SceneSetup.Bookmark> bookmarks) {
        List<MenuItem> items = new ArrayList<>();
        Menu delete = new Menu("Delete");
        for (SceneSetup.Bookmark bookmark : bookmarks) {
            Command recall = Command.of(bookmark.name(), () -> model.setCamera(bookmark.camera()));
            if (items.size() < KEYED) {
                recall.shortcut(Integer.toString(items.size() + 1));
            }
            items.add(recall.menuItem());
            delete.getItems()
                    .add(Command.of(bookmark.name(), () -> delete(bookmark)).menuItem());
        }
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        delete.setDisable(bookmarks.isEmpty());
        items.add(Command.of(add.name(), add::run).menuItem());
        items.add(delete);
        button.getItems().setAll(items);
    }

    private void delete(SceneSetup.Bookmark bookmark) {
        editor.document()
                .editScene(
                        "Delete the bookmark",
                        scene -> scene.withBookmarks(scene.bookmarks().stream()
                                .filter(each -> !each.equals(bookmark))
                                .toList()));
    }
}
