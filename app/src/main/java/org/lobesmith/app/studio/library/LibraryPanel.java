package org.lobesmith.app.studio.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Materials;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.io.FileKind;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.app.studio.file.Opened;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Dialogs;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.slots.MaterialDrag;
import org.lobesmith.app.studio.slots.Menus;
import org.lobesmith.app.studio.slots.Search;
import org.lobesmith.app.studio.slots.SwatchTile;
import org.lobesmith.app.studio.slots.Table;
import org.lobesmith.app.studio.slots.TableCommands;
import org.lobesmith.samples.Sample;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.TileGrid;

/** Materials that have no slot here: those that wait in the project, the starter library, and other projects'. */
public final class LibraryPanel {
    /** A place to take materials from; with no project of its own, it is the open project's waiting materials. */
    private record Source(
            String name,
            @Nullable Project foreign,
            @Nullable Path file) {}

    private static final Source WAITING = new Source("Waiting", null, null);

    @FXML
    private ComboBox<Source> source;

    @FXML
    private TextField search;

    @FXML
    private Button open;

    @FXML
    private Button toSlots;

    @FXML
    private TileGrid<String> grid;

    private final Table table;
    private final Editor editor;
    private final Parent root;

    public LibraryPanel(Table table) {
        this.table = table;
        this.editor = table.editor();
        root = Layouts.load("library", this);
        source.setConverter(Binder.naming(Source::name));
        source.getItems().add(WAITING);
        source.setValue(WAITING);
        source.valueProperty().subscribe(() -> {
            grid.show(List.of(), List.of());
            refresh();
            grid.reveal();
        });
        search.textProperty().subscribe(this::refresh);
        open.setOnAction(event -> openProject());
        toSlots.setOnAction(event -> putInSlots());

        grid.setTiles(TileGrid.Layout.GRID, () -> {
            SwatchTile<String> tile = new SwatchTile<>(table.thumbnails(), TileGrid.Layout.GRID, this::face);
            table.drag()
                    .from(
                            tile,
                            name -> Optional.of(
                                    showsWaiting()
                                            ? new MaterialDrag.Own(chosen())
                                            : new MaterialDrag.Foreign(extract())));
            return tile;
        });
        grid.onChoose(this::choose);
        grid.onOpen(name -> putInSlots());
        table.drag().onto(grid, over -> {}, this::drop);
        Menus.attach(grid, this::menu, () -> {
            if (showsWaiting()) {
                table.actions().delete();
            }
        });
        grid.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.C && event.isShortcutDown() && !chosen().isEmpty()) {
                event.consume();
                table.clipboard().copy(extract());
            }
        });
        editor.document().projectProperty().subscribe(project -> refresh());
        editor.selection().materialsProperty().subscribe(materials -> refresh());
        editor.jobs()
                .run(
                        "Opening the starter library",
                        progress -> Opened.sample(Sample.STARTER_LIBRARY).project(),
                        starter -> {
                            source.getItems().add(1, new Source("Starter library", starter, null));
                            if (Slots.waiting(table.project()).isEmpty()) {
                                source.getSelectionModel().select(1);
                            }
                        });
    }

    public Node node() {
        return root;
    }

    private boolean showsWaiting() {
        return source.getValue().foreign() == null;
    }

    private Project shownProject() {
        return Objects.requireNonNullElse(source.getValue().foreign(), table.project());
    }

    /** The chosen materials, in the order shown. */
    private List<String> chosen() {
        return grid.items().stream().filter(grid.chosen()::contains).toList();
    }

    private Project extract() {
        return Materials.extract(shownProject(), chosen());
    }

    private Optional<SwatchTile.Face> face(String name) {
        return shownProject().material(name).map(material -> SwatchTile.Face.of(shownProject(), material));
    }

    private void choose(List<String> names) {
        if (showsWaiting()) {
            editor.selection().select(names);
        }
        refresh();
    }

    private void putInSlots() {
        if (showsWaiting()) {
            table.actions().place(chosen());
        } else {
            table.actions().add("Add materials", extract());
        }
    }

    private Optional<Runnable> drop(MaterialDrag.Load load) {
        return load instanceof MaterialDrag.Own own ? Optional.of(() -> shelve(own.names())) : Optional.empty();
    }

    private List<MenuItem> menu() {
        if (chosen().isEmpty()) {
            return List.of();
        }
        List<MenuItem> items = new ArrayList<>(List.of(Menus.item("Put in free slots", this::putInSlots)));
        if (showsWaiting()) {
            Stream.of(
                            TableCommands.MOVE,
                            TableCommands.COPY,
                            TableCommands.DUPLICATE,
                            TableCommands.RENAME,
                            TableCommands.DELETE)
                    .forEach(command -> items.add(TableCommands.mirror(table, command)));
        } else {
            items.add(Menus.item("Add without a slot", () -> table.actions().addAt("Add materials", extract(), null)));
            items.add(Menus.item(TableCommands.COPY, () -> table.clipboard().copy(extract())));
        }
        return items;
    }

    private void openProject() {
        editor.dialogs()
                .openFile("Take materials from", Dialogs.FileType.of("Lobesmith projects", FileKind.PROJECT))
                .ifPresent(file -> editor.jobs()
                        .run(
                                "Opening " + file.getFileName(),
                                progress -> ProjectFile.read(file),
                                other -> offer(file, other)));
    }

    /** A file that is opened again replaces what was read from it before. */
    private void offer(Path file, Project other) {
        source.setValue(WAITING);
        source.getItems().removeIf(known -> file.equals(known.file()));
        source.getItems().add(new Source(InputFiles.stem(file), other, file));
        source.getSelectionModel().selectLast();
    }

    /** Turns to the waiting materials, so that nothing seems to vanish. */
    private void shelve(List<String> names) {
        table.actions().shelve(names);
        source.setValue(WAITING);
    }

    private void refresh() {
        List<NamedMaterial> listed =
                showsWaiting() ? Slots.waiting(table.project()) : Slots.inOrderThenWaiting(shownProject());
        List<String> names = listed.stream()
                .filter(Search.matching(search.getText()))
                .map(NamedMaterial::name)
                .toList();
        List<String> wanted = showsWaiting() ? table.actions().selected() : grid.chosen();
        grid.show(names, wanted.stream().filter(names::contains).toList());
        grid.setPlaceholder(
                showsWaiting() && search.getText().isBlank()
                        ? "No material waits for a slot. Drag one here to free its slot and keep it."
                        : "No material matches.");
        toSlots.setDisable(grid.chosen().isEmpty());
    }
}
