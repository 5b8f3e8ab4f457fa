package org.lobesmith.app.studio.material;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.table.Lobes;
import org.lobesmith.app.document.table.Materials;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Selection;
import org.lobesmith.app.studio.slots.Menus;
import org.lobesmith.app.studio.slots.Table;
import org.lobesmith.app.studio.thumbnail.Swatch;
import org.lobesmith.app.studio.thumbnail.ThumbnailView;
import org.lobesmith.ui.control.Tips;

/** The inspector's lobe row: the choice of lobe, and a menu of the materials that share it. */
final class LobeChooser {
    private static final double PICTURE_SIZE = 18;
    private static final int USERS_NAMED = 15;

    private LobeChooser() {}

    static void bind(Table table, Binder<NamedMaterial> material, ComboBox<String> box, MenuButton users) {
        box.setCellFactory(list -> cell(table));
        box.setButtonCell(cell(table));
        material.show(shown -> {
            offer(table, box);
            box.setValue(shown.lobe());
        });
        box.setOnShowing(event -> offer(table, box));
        box.valueProperty().subscribe((before, chosen) -> {
            // The box loses its value for a moment when the list changes.
            if (chosen != null && before != null) {
                material.edit("Choose lobe", each -> each.withLobe(chosen));
            }
        });

        Tips.set(users, "Other materials share this lobe, and painting changes them all");
        users.managedProperty().bind(users.visibleProperty());
        // A menu without items would not open, and so never be filled.
        users.getItems().add(new MenuItem());
        users.setOnShowing(event -> users.getItems().setAll(menu(table)));
        Runnable count = () -> {
            int sharing = sharers(table).size();
            users.setVisible(sharing > 1);
            users.setText(sharing + " users");
        };
        table.editor().document().projectProperty().subscribe(project -> count.run());
        material.show(shown -> count.run());
    }

    private static void offer(Table table, ComboBox<String> box) {
        List<String> names = table.project().lobes().stream().map(Lobe::name).toList();
        if (!box.getItems().equals(names)) {
            String value = box.getValue();
            box.setValue(null);
            box.getItems().setAll(names);
            box.setValue(value);
        }
    }

    private static List<NamedMaterial> sharers(Table table) {
        return table.editor()
                .selection()
                .materialProperty()
                .get()
                .map(material -> Lobes.users(table.project(), material.lobe()))
                .orElse(List.of());
    }

    private static List<MenuItem> menu(Table table) {
        Selection selection = table.editor().selection();
        List<NamedMaterial> sharers = sharers(table);
        List<MenuItem> items = new ArrayList<>();
        items.add(Menus.item("Make unique", table.actions()::makeLobeUnique));
        items.add(Menus.item("Select all " + sharers.size(), () -> selection.select(Materials.names(sharers))));
        items.add(new SeparatorMenuItem());
        sharers.stream()
                .limit(USERS_NAMED)
                .forEach(user -> items.add(Menus.item(
                        Slots.where(user.slot()) + "  " + user.name(), () -> selection.select(user.name()))));
        return items;
    }

    private static ListCell<String> cell(Table table) {
        ThumbnailView picture = new ThumbnailView(table.thumbnails(), PICTURE_SIZE);
        ListCell<String> cell = new ListCell<>();
        cell.setGraphicTextGap(6);
        Runnable show = () -> {
            cell.setText(cell.getItem());
            cell.setGraphic(picture);
            picture.show(Optional.ofNullable(cell.getItem())
                    .flatMap(table.project()::lobe)
                    .map(Swatch::flat)
                    .orElse(null));
        };
        cell.itemProperty().subscribe(item -> show.run());
        table.usage().readingProperty().when(cell.sceneProperty().isNotNull()).subscribe(reading -> show.run());
        return cell;
    }
}
