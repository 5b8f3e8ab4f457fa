package org.lobesmith.app.studio.slots;

import java.util.HashSet;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Overflow;
import org.lobesmith.app.document.table.TableUsage;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.app.studio.thumbnail.Swatch;
import org.lobesmith.app.studio.thumbnail.ThumbnailView;
import org.lobesmith.app.studio.thumbnail.Thumbnails;
import org.lobesmith.ui.Layouts;

/** Warns as soon as the table overflows, and offers the merges that would make it fit. */
final class MergeDialog {
    private static final String TOPIC = "overflow";
    private static final double PICTURE_SIZE = 48;
    private static final ButtonType MERGE = new ButtonType("Merge", ButtonBar.ButtonData.OK_DONE);

    @FXML
    private Label cause;

    @FXML
    private ComboBox<Overflow.Way> way;

    @FXML
    private ListView<Overflow.Merge> merges;

    @FXML
    private Label shortfall;

    private final Dialog<ButtonType> dialog = new Dialog<>();
    private final Set<Overflow.Merge> declined = new HashSet<>();

    private MergeDialog(Thumbnails thumbnails, Project project, Overflow overflow) {
        dialog.setTitle("Merge the closest lobes or tints");
        dialog.setResizable(true);
        dialog.getDialogPane().setContent(Layouts.load("merge", this));
        dialog.getDialogPane().getButtonTypes().addAll(MERGE, ButtonType.CANCEL);
        dialog.getDialogPane().lookupButton(MERGE).setDisable(overflow.merges().isEmpty());
        cause.setText(overflow.cause());
        way.setConverter(Binder.naming(MergeDialog::describe));
        way.getItems().setAll(overflow.ways());
        way.getSelectionModel().selectFirst();
        shortfall.managedProperty().bind(shortfall.visibleProperty());
        way.valueProperty().subscribe(chosen -> list(project));
        merges.setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(Overflow.@Nullable Merge merge, boolean empty) {
                super.updateItem(merge, empty);
                // Otherwise a long name widens the list.
                setPrefWidth(0);
                setGraphic(merge == null ? null : row(thumbnails, project, merge));
            }
        });
    }

    static void offerOnOverflow(Table table) {
        Status status = table.editor().status();
        Status.Remedy remedy = new Status.Remedy("Merge the closest…", () -> open(table));
        table.usage()
                .readingProperty()
                .map(reading -> reading.usage().overflow().map(Overflow::cause))
                .subscribe(overflow -> overflow.ifPresentOrElse(
                        text -> status.warn(TOPIC, text + " It cannot be exported.", remedy),
                        () -> status.dismiss(TOPIC)));
    }

    static void open(Table table) {
        LiveUsage.Reading reading = table.usage().reading();
        reading.usage().overflow().ifPresent(overflow -> {
            MergeDialog form = new MergeDialog(table.thumbnails(), reading.project(), overflow);
            if (table.editor().dialogs().show(form.dialog).filter(MERGE::equals).isPresent()) {
                table.editor().document().edit("Merge the closest", form::merged);
            }
        });
    }

    private static String describe(Overflow.Way way) {
        int count = way.merges().size();
        return way.split().lobeCapacity() + " lobes and " + way.split().tintCapacity() + " tints: " + count
                + (count == 1 ? " merge" : " merges");
    }

    private void list(Project project) {
        merges.getItems().setAll(way.getValue().offered(declined));
        shortfall.setVisible(TableUsage.of(merged(project)).overflow().isPresent());
    }

    private Project merged(Project project) {
        Project result = project;
        for (Overflow.Merge merge : merges.getItems()) {
            result = declined.contains(merge) ? result : merge.applyTo(result);
        }
        return result;
    }

    private Node row(Thumbnails thumbnails, Project project, Overflow.Merge merge) {
        NamedMaterial example = merge.changed().get(0);
        ThumbnailView before = new ThumbnailView(thumbnails, PICTURE_SIZE);
        ThumbnailView after = new ThumbnailView(thumbnails, PICTURE_SIZE);
        before.show(Swatch.of(project, example));
        after.show(Swatch.of(project, merge.field().takenFrom(merge.kept()).apply(example)));
        Label words = new Label("Merge " + merge + "\nChanges " + Words.describe(merge.changed()));

        CheckBox wanted = new CheckBox();
        wanted.setSelected(!declined.contains(merge));
        wanted.setOnAction(event -> {
            if (!declined.remove(merge)) {
                declined.add(merge);
            }
            // The rows are about to be made anew, and the focus would fall to Cancel.
            merges.requestFocus();
            list(project);
        });
        HBox row = new HBox(6, wanted, before, after, words);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }
}
