package org.lobesmith.app.studio.material;

import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.KindStart;
import org.lobesmith.app.document.table.Reference;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Selection;
import org.lobesmith.app.studio.slots.Menus;
import org.lobesmith.app.studio.slots.Table;
import org.lobesmith.app.studio.thumbnail.Swatch;
import org.lobesmith.app.studio.thumbnail.ThumbnailView;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.ColorField;
import org.lobesmith.ui.control.IconToggle;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.control.Numbers;
import org.lobesmith.ui.control.TileGrid;
import org.lobesmith.ui.control.Tips;

/** The inspector. It shows the leading material, and a change to a field goes to every selected one. */
public final class MaterialPanel {

    @FXML
    private ScrollPane inspector;

    @FXML
    private StackPane preview;

    @FXML
    private TextField name;

    @FXML
    private Button slot;

    @FXML
    private IconToggle lock;

    @FXML
    private HBox kindRow;

    @FXML
    private ComboBox<Kind> kind;

    @FXML
    private MenuButton references;

    @FXML
    private Label note;

    @FXML
    private VBox fields;

    @FXML
    private ComboBox<String> lobe;

    @FXML
    private MenuButton users;

    @FXML
    private ColorField albedo;

    @FXML
    private NumberField roughnessId;

    @FXML
    private Label roughness;

    @FXML
    private VBox kindFields;

    @FXML
    private VBox tintFields;

    @FXML
    private ComboBox<Orientation> orientation;

    @FXML
    private NumberField angle;

    @FXML
    private VBox nothing;

    @FXML
    private Label nothingText;

    @FXML
    private Button create;

    private final Table table;
    private final Selection selection;
    private final Parent root;
    private final ThumbnailView picture;

    /** The material whose name the name field holds, which the selection may already have left. */
    private String named = "";

    public MaterialPanel(Table table) {
        this.table = table;
        this.selection = table.editor().selection();
        root = Layouts.load("material", this);
        picture = new ThumbnailView(table.thumbnails(), TileGrid.Layout.GRID.pictureSize());
        preview.getChildren().add(picture);
        note.managedProperty().bind(note.visibleProperty());
        nothing.visibleProperty().bind(inspector.visibleProperty().not());
        create.setOnAction(event -> table.actions().create(LobePreset.GGX));
        table.actions()
                .emptySlotProperty()
                .subscribe(empty -> nothingText.setText(
                        empty.intValue() == Selection.NO_SLOT
                                ? "No material is selected."
                                : "Slot " + empty + " is empty."));

        Binder<NamedMaterial> material = new Binder<>(selection.materialProperty(), selection::editMaterials);
        Binder<Surface> surface = material.part(NamedMaterial::surface, NamedMaterial::withSurface);
        bindHeading(surface);
        LobeChooser.bind(table, material, lobe, users);
        bindSurface(surface);
        kindFields.getChildren().setAll(new KindFields(surface).node());
        surface.show(shown -> kindFields.setManaged(shown.kind() != Kind.STANDARD));
        tintFields.getChildren().setAll(new TintFields(table, surface).node());
        selection.materialsProperty().subscribe(materials -> refresh());
        table.editor().document().projectProperty().subscribe(project -> refresh());
    }

    public Node node() {
        return root;
    }

    private void bindHeading(Binder<Surface> surface) {
        name.setOnAction(event -> root.requestFocus());
        name.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                name.setText(named);
                root.requestFocus();
            }
        });
        name.focusedProperty().subscribe((was, focused) -> commitName());
        Tips.set(slot, "Move to another slot");
        slot.setOnAction(event -> table.actions().moveToTypedSlot());
        lock.setOnAction(event -> table.actions().toggleLock());
        surface.choice(
                kind,
                Kind.class,
                "Change kind",
                Surface::kind,
                (before, chosen) ->
                        KindStart.become(before, chosen, table.project().roughness()));
        Tips.set(references, "Take the albedo and tint of a real substance");
        kind.valueProperty().subscribe(chosen -> {
            if (chosen != null) {
                offerReferences(chosen, surface);
            }
        });
    }

    private void offerReferences(Kind chosen, Binder<Surface> surface) {
        references.setText(
                switch (chosen) {
                    case STANDARD -> "Measured metal";
                    case SKIN -> "Skin tone";
                    case HAIR -> "Hair colour";
                    case TRANSPARENT -> "Glass colour";
                });
        references.getItems().clear();
        for (Reference reference : Reference.suiting(chosen)) {
            MenuItem item =
                    Menus.item(reference.name(), () -> surface.edit("Use " + reference.name(), reference::applyTo));
            item.setGraphic(new Circle(6, Binder.toControl(reference.albedo()).toSrgb()));
            references.getItems().add(item);
        }
    }

    private void bindSurface(Binder<Surface> surface) {
        albedo.setDefaultValue(Binder.toControl(Surface.DEFAULT.albedo()));
        surface.color(albedo, "Change albedo", Surface::albedo, Surface::withAlbedo);
        surface.integer(roughnessId, "Change roughness ID", Surface::roughnessId, Surface::withRoughnessId);
        surface.choice(
                orientation, Orientation.class, "Change orientation", Surface::orientation, Surface::withOrientation);
        orientation.setConverter(Binder.naming(each -> switch (each) {
            case UPRIGHT -> "Upright";
            case UV -> "Along the UVs";
            case SCREEN -> "Facing the screen";
        }));
        surface.number(angle, "Change angle", Surface::angleDegrees, Surface::withAngleDegrees);
        angle.managedProperty().bind(angle.visibleProperty());
        surface.show(shown -> angle.setVisible(shown.orientation() == Orientation.UV));
    }

    private void commitName() {
        String typed = name.getText();
        name.setText(named);
        if (!typed.equals(named)) {
            table.actions().rename(named, typed);
        }
    }

    private void refresh() {
        List<NamedMaterial> selected = selection.materialsProperty().get();
        inspector.setVisible(!selected.isEmpty());
        if (selected.isEmpty()) {
            return;
        }
        NamedMaterial leading = selected.get(0);
        Project project = table.project();
        project.lobe(leading.lobe())
                .ifPresent(
                        its -> picture.show(leading.name(), Swatch.lit(its, leading.surface(), project.roughness())));
        if (!leading.name().equals(named)) {
            named = leading.name();
            name.setText(named);
        }
        slot.setText(leading.slot() == null ? "No slot" : "Slot " + leading.slot());
        roughness.setText("r "
                + Numbers.format(project.roughness().roughness(leading.surface().roughnessId()), 3));

        long locked = selected.stream().filter(NamedMaterial::locked).count();
        lock.setSelected(locked == selected.size());
        lock.setDisable(leading.slot() == null);
        Stream.of(name, slot, kindRow, fields).forEach(control -> control.setDisable(locked > 0));
        note.setVisible(locked > 0 || selected.size() > 1);
        note.setText(note(selected.size(), locked));
    }

    private static String note(int selected, long locked) {
        if (locked == 0) {
            return selected + " selected. A change goes to all of them.";
        } else if (locked < selected) {
            return selected + " selected, " + locked + " locked. Deselect the locked to edit the rest.";
        }
        return selected == 1 ? "This slot is locked. Unlock it to change it." : selected + " selected, all locked.";
    }
}
