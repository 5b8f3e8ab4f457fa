package org.lobesmith.app.studio.importing;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.importing.table.Change;
import org.lobesmith.app.importing.table.TableImport;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.ui.Layouts;

/** Lists what an import would change, with what needs a second look at the top. */
final class ImportPreview {
    private record Row(String action, String subject, String detail) {}

    @FXML
    private Label summary;

    @FXML
    private ListView<Row> changes;

    Dialog<Boolean> dialog(Path file, TableImport table) {
        ButtonType apply = new ButtonType("Import", ButtonData.OK_DONE);
        Dialog<Boolean> dialog = new Dialog<>();
        dialog.setTitle("Import a table");
        dialog.setHeaderText("Import " + file.getFileName());
        dialog.setResizable(true);
        dialog.getDialogPane().setContent(Layouts.load("import-preview", this));
        dialog.getDialogPane().getButtonTypes().setAll(apply, new ButtonType("Cancel", ButtonData.CANCEL_CLOSE));
        dialog.getDialogPane()
                .lookupButton(apply)
                .setDisable(table.changes().size()
                        == table.changes(Change.Action.SKIP).size());
        dialog.setResultConverter(apply::equals);

        summary.setText(table.summary());
        changes.setPlaceholder(new Label("The project already holds this table."));
        changes.setCellFactory(list -> new RowCell());
        table.notes().forEach(note -> changes.getItems().add(new Row("note", note, "")));
        for (Change.Action action : List.of(Change.Action.SKIP, Change.Action.CHANGE, Change.Action.ADD)) {
            table.changes(action).stream()
                    .sorted(Comparator.comparing(Change::part))
                    .forEach(change -> changes.getItems()
                            .add(new Row(
                                    Keywords.of(action),
                                    change.subject(),
                                    change.detail().replace(" -> ", " → "))));
        }
        return dialog;
    }

    private static final class RowCell extends ListCell<Row> {
        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : view(row));
        }

        private HBox view(Row row) {
            Label action = new Label(row.action());
            action.getStyleClass().addAll("action", row.action());
            VBox text = new VBox(wrapped(row.subject()));
            if (!row.detail().isEmpty()) {
                Label detail = wrapped(row.detail());
                detail.getStyleClass().add("muted");
                text.getChildren().add(detail);
            }
            HBox box = new HBox(action, text);
            box.getStyleClass().add("row");
            return box;
        }

        private Label wrapped(String text) {
            Label label = new Label(text);
            label.setWrapText(true);
            label.prefWidthProperty().bind(getListView().widthProperty().subtract(100));
            return label;
        }
    }
}
