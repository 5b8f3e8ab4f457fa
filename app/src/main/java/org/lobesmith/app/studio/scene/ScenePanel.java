package org.lobesmith.app.studio.scene;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.assets.LoadedScene;
import org.lobesmith.app.studio.importing.Imports;
import org.lobesmith.app.studio.scene.OutlineRow.Kind;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.viewport.ViewportModel;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.IconButton;

/** The outline of the scene, over the form of the chosen row. */
public final class ScenePanel {
    private static final PseudoClass HIDDEN = PseudoClass.getPseudoClass("hidden");
    private static final PseudoClass MISSING = PseudoClass.getPseudoClass("missing");

    @FXML
    private MenuButton add;

    @FXML
    private IconButton duplicate;

    @FXML
    private IconButton remove;

    @FXML
    private ListView<OutlineRow> outline;

    @FXML
    private ScrollPane form;

    private final Parent view = Layouts.load("scene", this);
    private final Editor editor;
    private final ViewportModel viewport;
    private final Map<Kind, Node> forms = new EnumMap<>(Kind.class);
    private final Map<Kind, ObjectProperty<Integer>> indices = new EnumMap<>(Kind.class);
    private Kind kind = Kind.OBJECT;
    private boolean listing;

    public ScenePanel(Editor editor, ViewportModel viewport) {
        this.editor = editor;
        this.viewport = viewport;
        outline.setCellFactory(list -> new RowCell());
        outline.getSelectionModel().selectedItemProperty().subscribe((before, row) -> {
            if (row != null && !listing) {
                choose(row.kind(), row.index());
            }
        });
        outline.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
                remove.fire();
                event.consume();
            }
        });
        outline.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && kind == Kind.OBJECT) {
                viewport.loader().boundsOf(index(kind).get()).ifPresent(viewport::fit);
            }
        });
        duplicate.setOnAction(event -> kind.list().ifPresent(this::duplicate));
        remove.setOnAction(event -> kind.list().ifPresent(this::remove));
        fillAddMenu();
        // Before any form is built, so that a click turns to its object before the form looks for its part.
        viewport.chosenPart()
                .subscribe(chosen -> chosen.map(LoadedScene.Origin::object)
                        .filter(object -> object < scene().objects().size())
                        .ifPresent(object -> reveal(Kind.OBJECT, object)));
        editor.document().projectProperty().map(Project::scene).subscribe(scene -> list());
        viewport.loader().loaded().subscribe(loaded -> list());
    }

    public Node view() {
        return view;
    }

    private void fillAddMenu() {
        add.setGraphic(new FontIcon("mdi2p-plus"));
        add.getItems()
                .add(Command.of(
                                "Model…",
                                () -> editor.commands().named(Imports.COMMAND).run())
                        .menuItem());
        for (BuiltInMesh mesh : BuiltInMesh.values()) {
            add.getItems()
                    .add(Command.of(Binder.title(mesh), () -> addShape(mesh)).menuItem());
        }
        add.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        adding("Directional light", Kind.LIGHT, SceneList.LIGHTS, Additions::sun),
                        adding("Point light", Kind.LIGHT, SceneList.LIGHTS, Additions::point),
                        adding("Spot light", Kind.LIGHT, SceneList.LIGHTS, Additions::spot),
                        new SeparatorMenuItem(),
                        adding("Smoke", Kind.EMITTER, SceneList.EMITTERS, Additions::smoke),
                        adding("Fire", Kind.EMITTER, SceneList.EMITTERS, Additions::fire),
                        adding("Mist", Kind.EMITTER, SceneList.EMITTERS, Additions::mist));
    }

    private <T> MenuItem adding(String name, Kind itsKind, SceneList<T> list, Function<Additions, T> make) {
        return Command.of(name, () -> append(itsKind, list, make.apply(additions())))
                .menuItem();
    }

    private void addShape(BuiltInMesh mesh) {
        int slot = editor.selection()
                .materialProperty()
                .get()
                .map(NamedMaterial::slot)
                .orElse(0);
        editor.runForProject("Building the shape", progress -> mesh.model().bounds(), meshBounds -> {
            Additions additions = additions();
            boolean alone = scene().objects().isEmpty();
            SceneObject object = additions.object(mesh, meshBounds, slot, scene().objects());
            append(Kind.OBJECT, SceneList.OBJECTS, object);
            Box placed = meshBounds.transformed(object.transform().matrix());
            if (alone || (mesh != BuiltInMesh.PLANE && mesh != BuiltInMesh.HAIR)) {
                viewport.fit(alone ? placed : placed.union(additions.subject()));
            }
        });
    }

    private Additions additions() {
        return new Additions(viewport.bounds(), viewport.camera());
    }

    private <T> void append(Kind itsKind, SceneList<T> list, T item) {
        editor.document().editScene("Add the " + list.noun(), scene -> list.edited(scene, items -> items.add(item)));
        reveal(itsKind, list.get().apply(scene()).size() - 1);
    }

    private <T> void duplicate(SceneList<T> list) {
        list.at(scene(), index(kind).get()).ifPresent(item -> append(kind, list, item));
    }

    private void remove(SceneList<?> list) {
        int at = index(kind).get();
        editor.document()
                .editScene("Remove the " + list.noun(), scene -> list.edited(scene, items -> items.remove(at)));
    }

    private SceneSetup scene() {
        return editor.document().project().scene();
    }

    private void list() {
        List<OutlineRow> rows = OutlineRow.of(scene(), viewport.loader()::isMissing);
        if (!rows.equals(outline.getItems())) {
            listing = true;
            outline.getItems().setAll(rows);
            listing = false;
            int count = (int) rows.stream().filter(row -> row.kind() == kind).count();
            choose(
                    count == 0 ? Kind.ENVIRONMENT : kind,
                    Math.max(0, Math.min(index(kind).get(), count - 1)));
        }
    }

    private void reveal(Kind chosen, int at) {
        choose(chosen, at);
        outline.scrollTo(Math.max(0, outline.getSelectionModel().getSelectedIndex() - 3));
    }

    private void choose(Kind chosen, int at) {
        kind = chosen;
        index(chosen).set(at);
        listing = true;
        outline.getItems().stream()
                .filter(row -> row.kind() == chosen && row.index() == at)
                .findFirst()
                .ifPresent(outline.getSelectionModel()::select);
        listing = false;
        form.setContent(forms.computeIfAbsent(chosen, this::buildForm));
        duplicate.setDisable(chosen.list().isEmpty());
        remove.setDisable(chosen.list().isEmpty());
    }

    private ObjectProperty<Integer> index(Kind of) {
        return indices.computeIfAbsent(of, unused -> new SimpleObjectProperty<>(0));
    }

    private Node buildForm(Kind of) {
        return switch (of) {
            case CAMERA -> new CameraForm(editor.document(), viewport).view();
            case ENVIRONMENT -> new EnvironmentForm(editor, viewport.loader()).view();
            case OBJECT -> new ObjectForm(editor, viewport, index(of)).view();
            case LIGHT -> new LightForm(editor.document(), index(of), () -> reveal(Kind.LIGHT, 0)).view();
            case EMITTER -> new EmitterForm(editor.document(), index(of)).view();
        };
    }

    private static final class RowCell extends ListCell<OutlineRow> {
        @Override
        protected void updateItem(@Nullable OutlineRow row, boolean empty) {
            super.updateItem(row, empty);
            setText(row == null ? null : row.text() + (row.missing() ? " (missing)" : ""));
            setGraphic(row == null ? null : new FontIcon(row.icon()));
            pseudoClassStateChanged(HIDDEN, row != null && row.hidden());
            pseudoClassStateChanged(MISSING, row != null && row.missing());
        }
    }
}
