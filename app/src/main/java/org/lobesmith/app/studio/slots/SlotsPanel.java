package org.lobesmith.app.studio.slots;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.table.Materials;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.document.table.TableUsage;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.Selection;
import org.lobesmith.app.studio.thumbnail.Swatch;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.IconButton;
import org.lobesmith.ui.control.IconToggle;
import org.lobesmith.ui.control.Meter;
import org.lobesmith.ui.control.Tile;
import org.lobesmith.ui.control.TileGrid;

/** The 256 slots as a grid or a list, with search, filters and the meters. */
public final class SlotsPanel {
    private static final String LIST_SETTING = "slots.list";
    private static final PseudoClass NARROWING = PseudoClass.getPseudoClass("narrowing");

    @FXML
    private TextField search;

    @FXML
    private MenuButton filter;

    @FXML
    private IconToggle asList;

    @FXML
    private HBox buttons;

    @FXML
    private Label matches;

    @FXML
    private TileGrid<Integer> grid;

    @FXML
    private Meter slotMeter;

    @FXML
    private Meter lobeMeter;

    @FXML
    private Meter tintMeter;

    private final Table table;
    private final Editor editor;
    private final Parent root;
    private final ObjectProperty<SlotFilter> shown = new SimpleObjectProperty<>(SlotFilter.ALL);

    public SlotsPanel(Table table) {
        this.table = table;
        this.editor = table.editor();
        root = Layouts.load("slots", this);
        buildToolBar();
        grid.setPlaceholder("No slot matches.");
        grid.onChoose(this::choose);
        grid.onOpen(this::open);
        Menus.attach(grid, () -> TableCommands.forSlots(table), table.actions()::delete);
        matches.managedProperty().bind(matches.visibleProperty());

        asList.setSelected(
                editor.settings().get(LIST_SETTING).map(Boolean::valueOf).orElse(false));
        asList.selectedProperty().subscribe(this::layOut);
        search.textProperty().subscribe(this::narrow);
        shown.subscribe(this::narrow);
        editor.document().projectProperty().subscribe(project -> refresh());
        editor.selection().materialsProperty().subscribe(materials -> refresh());
        table.usage().readingProperty().subscribe(reading -> showUsage(reading.usage()));
    }

    public Node node() {
        return root;
    }

    private void buildToolBar() {
        IconButton.decorate(filter, "mdi2f-filter-variant", "Show only unused, duplicate or locked slots");
        ToggleGroup filters = new ToggleGroup();
        for (SlotFilter each : SlotFilter.values()) {
            RadioMenuItem item = new RadioMenuItem(each.label());
            item.setToggleGroup(filters);
            item.setOnAction(event -> shown.set(each));
            shown.subscribe(now -> item.setSelected(now == each));
            filter.getItems().add(item);
        }
        MenuButton create = new MenuButton();
        IconButton.decorate(create, "mdi2p-plus", "New material from a preset lobe");
        create.setId("new-material");
        create.getItems().setAll(Menus.presets(table.actions()::create));
        buttons.getChildren()
                .addAll(
                        create,
                        editor.commands().named(TableCommands.DUPLICATE).button("mdi2c-content-duplicate"),
                        editor.commands().named(TableCommands.PACK).button("mdi2p-package-variant-closed"));
        editor.commands()
                .add(
                        Commands.Group.TABLE,
                        Command.of("Find", search::requestFocus).shortcut("Shortcut+F"));
        search.setOnAction(event -> {
            choose(grid.items());
            grid.requestFocus();
        });
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                shown.set(SlotFilter.ALL);
                grid.requestFocus();
            }
        });
    }

    private void layOut(boolean list) {
        editor.settings().put(LIST_SETTING, list);
        TileGrid.Layout layout = list ? TileGrid.Layout.LIST : TileGrid.Layout.GRID;
        grid.setTiles(layout, () -> {
            SwatchTile<Integer> tile = new SwatchTile<>(table.thumbnails(), layout, slot -> Optional.of(face(slot)));
            IntegerProperty hovered = editor.selection().hoveredSlotProperty();
            tile.setOnMouseEntered(event -> hovered.set(Objects.requireNonNullElse(tile.getItem(), Selection.NO_SLOT)));
            tile.setOnMouseExited(event -> hovered.set(Selection.NO_SLOT));
            table.drag().from(tile, slot -> table.project().materialIn(slot).map(material -> selectionInOrder()));
            table.drag().onto(tile, tile::setDropTarget, load -> table.drag().dropOnSlot(load, tile.getItem()));
            return tile;
        });
    }

    private MaterialDrag.Load selectionInOrder() {
        List<String> names = new ArrayList<>(Materials.names(Slots.inOrder(table.project())));
        names.retainAll(table.actions().selected());
        return new MaterialDrag.Own(names);
    }

    private SwatchTile.Face face(int slot) {
        TableUsage usage = table.usage().reading().usage();
        String number = Integer.toString(slot);
        NamedMaterial material = table.project().materialIn(slot).orElse(null);
        if (material == null) {
            boolean missed = usage.emptySlotUses().stream().anyMatch(use -> use.slot() == slot);
            String detail = missed ? "Empty, but the scene uses it" : "Empty";
            return new SwatchTile.Face(null, new Tile.Caption(number, "", detail, false, missed));
        }
        Optional<String> twin = usage.duplicates().stream()
                .filter(group -> Materials.names(group).indexOf(material.name()) > 0)
                .map(group -> "Same as " + Slots.label(group.get(0)))
                .findFirst();
        String detail = twin.orElse(Words.summary(material));
        return new SwatchTile.Face(
                Swatch.of(table.project(), material),
                new Tile.Caption(number, material.name(), detail, material.locked(), twin.isPresent()));
    }

    private void choose(List<Integer> slots) {
        List<String> names = slots.stream()
                .flatMap(slot -> table.project().materialIn(slot).stream())
                .map(NamedMaterial::name)
                .toList();
        table.actions().emptySlotProperty().set(names.isEmpty() && !slots.isEmpty() ? slots.get(0) : Selection.NO_SLOT);
        editor.selection().select(names);
        refresh();
    }

    private void open(int slot) {
        if (table.project().materialIn(slot).isPresent()) {
            table.actions().rename();
        } else {
            table.actions().create(LobePreset.GGX);
        }
    }

    private void narrow() {
        refresh();
        grid.reveal();
    }

    private void refresh() {
        List<Integer> slots =
                shown.get().slots(table.project(), table.usage().reading().usage(), search.getText());
        int emptySlot = table.actions().emptySlotProperty().get();
        grid.show(
                slots,
                emptySlot != Selection.NO_SLOT
                        ? List.of(emptySlot)
                        : editor.selection().materialsProperty().get().stream()
                                .map(NamedMaterial::slot)
                                .filter(Objects::nonNull)
                                .toList());
        boolean filtered = shown.get() != SlotFilter.ALL;
        filter.pseudoClassStateChanged(NARROWING, filtered);
        matches.setVisible(filtered || !search.getText().isBlank());
        matches.setText((filtered ? shown.get().label() : "Found") + ": " + slots.size());
    }

    private void showUsage(TableUsage usage) {
        slotMeter.show(usage.slots(), MaterialTable.SLOTS);
        lobeMeter.show(usage.lobes(), usage.layout().lobeCapacity());
        tintMeter.show(usage.tints(), usage.layout().tintCapacity());
        refresh();
    }
}
