package org.lobesmith.app.studio.slots;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.EditRefused;
import org.lobesmith.app.document.table.PackPlan;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.document.table.TableUsage;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.ui.Layouts;

/** Previews "Pack slots", carries it out as one step, and reports the old and new numbers. */
final class PackDialog {
    private static final ButtonType PACK = new ButtonType("Pack", ButtonBar.ButtonData.OK_DONE);

    @FXML
    private CheckBox merge;

    @FXML
    private CheckBox closeGaps;

    @FXML
    private TableView<PackPlan.Change> changes;

    @FXML
    private TableColumn<PackPlan.Change, String> from;

    @FXML
    private TableColumn<PackPlan.Change, String> to;

    @FXML
    private TableColumn<PackPlan.Change, String> name;

    @FXML
    private TableColumn<PackPlan.Change, String> mergedInto;

    @FXML
    private Label outcome;

    private record Options(boolean merge, boolean closeGaps) {}

    private record Preview(PackPlan plan, TableUsage usage) {}

    private final Dialog<PackPlan> dialog = new Dialog<>();
    private final Map<Options, Preview> previews;

    private PackDialog(Map<Options, Preview> previews) {
        this.previews = previews;
        dialog.setTitle("Pack slots");
        dialog.setResizable(true);
        dialog.getDialogPane().setContent(Layouts.load("pack", this));
        dialog.getDialogPane().getButtonTypes().addAll(PACK, ButtonType.CANCEL);
        dialog.setResultConverter(button -> PACK.equals(button) ? chosen().plan() : null);
        changes.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        fill(from, change -> Slots.where(change.from()));
        fill(to, change -> Slots.where(change.to()));
        fill(name, PackPlan.Change::name);
        fill(mergedInto, change -> Objects.toString(change.mergedInto(), ""));
        merge.selectedProperty().subscribe(on -> show());
        closeGaps.selectedProperty().subscribe(on -> show());
    }

    static void open(Editor editor) {
        Project project = editor.document().project();
        editor.jobs().run("Planning the packing", progress -> previews(project), previews -> {
            if (project.equals(editor.document().project())) {
                editor.dialogs().show(new PackDialog(previews).dialog).ifPresent(plan -> apply(editor, project, plan));
            } else {
                open(editor);
            }
        });
    }

    private static Map<Options, Preview> previews(Project project) {
        Map<Options, Preview> previews = new HashMap<>();
        for (boolean merge : List.of(false, true)) {
            for (boolean closeGaps : List.of(false, true)) {
                PackPlan plan = PackPlan.of(project, merge, closeGaps);
                previews.put(new Options(merge, closeGaps), new Preview(plan, TableUsage.of(plan.result())));
            }
        }
        return previews;
    }

    private static void apply(Editor editor, Project planned, PackPlan plan) {
        editor.document().edit("Pack slots", project -> {
            if (!project.equals(planned)) {
                throw new EditRefused("The project changed while the packing was shown. Pack it again.");
            }
            return plan.result();
        });
        int count = plan.changes().size();
        String report = plan.changes().stream().map(change -> change + "\n").collect(Collectors.joining());
        editor.reportEdit(
                "pack",
                "Packed: " + count + (count == 1 ? " material has" : " materials have") + " a new number.",
                new Status.Remedy("Copy old → new", () -> {
                    MaterialClipboard.putText(report);
                    editor.status().say("Copied the old and new numbers.");
                }));
    }

    private static void fill(TableColumn<PackPlan.Change, String> column, Function<PackPlan.Change, String> text) {
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
    }

    private Preview chosen() {
        return Objects.requireNonNull(previews.get(new Options(merge.isSelected(), closeGaps.isSelected())));
    }

    private void show() {
        PackPlan plan = chosen().plan();
        TableUsage usage = chosen().usage();
        int waiting = plan.stillWaiting().size();
        changes.getItems().setAll(plan.changes());
        outcome.setText("Afterwards: " + usage.summary() + "."
                + (usage.overflow().isPresent() ? " That does not fit the 18 bits." : "")
                + (waiting == 0 ? "" : " No slot is left for " + waiting + " in the library."));
        dialog.getDialogPane().lookupButton(PACK).setDisable(plan.changes().isEmpty());
    }
}
