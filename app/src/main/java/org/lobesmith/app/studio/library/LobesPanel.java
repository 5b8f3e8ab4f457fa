package org.lobesmith.app.studio.library;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.table.Lobes;
import org.lobesmith.app.document.table.Materials;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.slots.MaterialDrag;
import org.lobesmith.app.studio.slots.Menus;
import org.lobesmith.app.studio.slots.SwatchTile;
import org.lobesmith.app.studio.slots.Table;
import org.lobesmith.app.studio.thumbnail.Swatch;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.IconButton;
import org.lobesmith.ui.control.Tile;
import org.lobesmith.ui.control.TileGrid;
import org.lobesmith.ui.control.Tips;

/** The project's lobes, and who uses each. Choosing one puts it on the canvas. */
public final class LobesPanel {
    private static final int USERS_NAMED = 12;

    @FXML
    private MenuButton add;

    @FXML
    private Button duplicate;

    @FXML
    private Button delete;

    @FXML
    private Button deleteUnused;

    @FXML
    private Button use;

    @FXML
    private TileGrid<String> grid;

    private final Table table;
    private final Editor editor;
    private final Parent root;

    public LobesPanel(Table table) {
        this.table = table;
        this.editor = table.editor();
        root = Layouts.load("lobes", this);
        IconButton.decorate(add, "mdi2p-plus", "New lobe from a preset");
        add.getItems().setAll(Menus.presets(preset -> add("New lobe", Lobe.of(preset.label(), preset))));
        duplicate.setOnAction(event -> duplicate());
        delete.setOnAction(event -> delete(grid.chosen()));
        deleteUnused.setOnAction(event -> delete(unused()));
        use.setOnAction(event -> use());
        Tips.set(use, "Give this lobe to the selected materials. You can also drag it onto a slot.");

        grid.setPlaceholder("No lobes yet. A new material brings its own.");
        grid.setTiles(TileGrid.Layout.LIST, () -> {
            SwatchTile<String> tile = new SwatchTile<>(table.thumbnails(), TileGrid.Layout.LIST, this::face);
            table.drag().from(tile, name -> Optional.of(new MaterialDrag.LobeNamed(name)));
            return tile;
        });
        grid.onChoose(names -> names.stream().findFirst().ifPresent(editor.selection()::selectLobe));
        grid.onOpen(name -> rename());
        Menus.attach(grid, this::menu, () -> delete(grid.chosen()));
        grid.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            // The shortcut would otherwise rename the selected material.
            if (event.getCode() == KeyCode.F2) {
                event.consume();
                rename();
            }
        });
        editor.document().projectProperty().subscribe(project -> refresh());
        editor.selection().lobeProperty().subscribe(lobe -> refresh());
        editor.selection().materialsProperty().subscribe(materials -> refresh());
    }

    public Node node() {
        return root;
    }

    private Optional<Lobe> current() {
        return editor.selection().lobeProperty().get();
    }

    private Optional<SwatchTile.Face> face(String name) {
        List<NamedMaterial> users = Lobes.users(table.project(), name);
        String detail = users.isEmpty()
                ? "Unused"
                : (users.size() == 1 ? "" : users.size() + " users: ")
                        + String.join(", ", Materials.names(users.subList(0, Math.min(USERS_NAMED, users.size()))))
                        + (users.size() > USERS_NAMED ? ", …" : "");
        boolean shipped = users.stream().anyMatch(NamedMaterial::locked);
        return table.project()
                .lobe(name)
                .map(lobe -> new SwatchTile.Face(
                        Swatch.flat(lobe), new Tile.Caption("", name, detail, shipped, users.isEmpty())));
    }

    private List<MenuItem> menu() {
        if (current().isEmpty()) {
            return List.of();
        }
        MenuItem useItem = Menus.item("Use for the selected materials", this::use);
        useItem.setDisable(use.isDisable());
        return List.of(
                useItem,
                Menus.item("Select its users", this::selectUsers),
                new SeparatorMenuItem(),
                Menus.item("Duplicate lobe", this::duplicate),
                Menus.item("Rename lobe…", this::rename),
                Menus.item("Delete lobe", () -> delete(grid.chosen())));
    }

    private void use() {
        current()
                .ifPresent(lobe ->
                        table.actions().useLobe(lobe.name(), table.actions().selected()));
    }

    private void selectUsers() {
        editor.selection()
                .select(grid.chosen().stream()
                        .flatMap(name -> Lobes.users(table.project(), name).stream())
                        .map(NamedMaterial::name)
                        .toList());
    }

    private void add(String label, Lobe lobe) {
        editor.document().edit(label, project -> Lobes.add(project, lobe));
        List<Lobe> lobes = table.project().lobes();
        editor.selection().selectLobe(lobes.get(lobes.size() - 1).name());
    }

    private void duplicate() {
        current().ifPresent(lobe -> add("Duplicate lobe", lobe));
    }

    private void rename() {
        current()
                .map(Lobe::name)
                .ifPresent(name -> editor.dialogs()
                        .askText("Rename the lobe \"" + name + "\"", name)
                        .ifPresent(typed ->
                                editor.document().edit("Rename lobe", project -> Lobes.rename(project, name, typed))));
    }

    private void delete(List<String> names) {
        editor.document().edit("Delete lobe", project -> Lobes.delete(project, names));
        editor.status().say("Deleted " + String.join(", ", names) + ".");
    }

    private List<String> unused() {
        return Lobes.unused(table.project());
    }

    private void refresh() {
        List<String> names = table.project().lobes().stream().map(Lobe::name).toList();
        List<String> onCanvas = current().map(Lobe::name).stream().toList();
        boolean stillLeads = !onCanvas.isEmpty() && grid.chosen().indexOf(onCanvas.get(0)) == 0;
        grid.show(
                names,
                stillLeads ? grid.chosen().stream().filter(names::contains).toList() : onCanvas);
        duplicate.setDisable(onCanvas.isEmpty());
        delete.setDisable(onCanvas.isEmpty());
        deleteUnused.setDisable(unused().isEmpty());
        use.setDisable(onCanvas.isEmpty()
                || editor.selection().materialsProperty().get().stream()
                        .allMatch(material -> onCanvas.contains(material.lobe())));
    }
}
