package org.lobesmith.app.studio.export;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.lobesmith.app.document.ExportSetup;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.export.Exporter;
import org.lobesmith.app.export.kit.ExportTarget;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.ui.Layouts;

/** Asks for an export's target and folder. */
final class ExportDialog {
    /** {@code remembered} makes it the export that the project repeats. */
    record Answer(ExportSetup setup, boolean remembered) {}

    private final Editor editor;
    private final Optional<ExportSetup> last;
    private final ToggleGroup choice = new ToggleGroup();

    @FXML
    private VBox targets;

    @FXML
    private TextField folder;

    @FXML
    private Label destination;

    @FXML
    private CheckBox remember;

    ExportDialog(Editor editor) {
        this.editor = editor;
        last = Optional.ofNullable(editor.document().project().export())
                .filter(setup -> Exporter.target(setup.target()).isPresent());
    }

    Dialog<Answer> dialog() {
        Project project = editor.document().project();
        ButtonType export = new ButtonType("Export", ButtonData.OK_DONE);
        Dialog<Answer> dialog = new Dialog<>();
        dialog.setTitle("Export");
        dialog.setHeaderText(heading(project));
        dialog.getDialogPane().setContent(Layouts.load("export-dialog", this));
        dialog.getDialogPane().getButtonTypes().setAll(export, new ButtonType("Cancel", ButtonData.CANCEL_CLOSE));

        String preferred =
                last.map(ExportSetup::target).orElse(Exporter.TARGETS.get(0).key());
        Exporter.TARGETS.forEach(target -> offer(target, target.key().equals(preferred)));
        folder.setText(suggestedFolder(preferred));
        choice.selectedToggleProperty()
                .map(toggle -> (String) toggle.getUserData())
                .subscribe(this::changeTarget);
        destination.textProperty().bind(Bindings.createStringBinding(this::hint, folder.textProperty()));
        dialog.getDialogPane()
                .lookupButton(export)
                .disableProperty()
                .bind(Bindings.createBooleanBinding(() -> typedFolder().isEmpty(), folder.textProperty()));
        dialog.setResultConverter(button -> button.equals(export)
                ? new Answer(
                        new ExportSetup(
                                (String) choice.getSelectedToggle().getUserData(),
                                typedFolder().orElseThrow()),
                        remember.isSelected())
                : null);
        return dialog;
    }

    @FXML
    void browse() {
        editor.dialogs().chooseFolder("Export into").ifPresent(chosen -> folder.setText(chosen.toString()));
    }

    private static String heading(Project project) {
        int slots = Slots.inOrder(project).size();
        int waiting = Slots.waiting(project).size();
        return "Export " + slots + (slots == 1 ? " slot" : " slots")
                + (waiting == 0 ? "" : " (" + waiting + " in the library stay behind)");
    }

    private void offer(ExportTarget target, boolean selected) {
        RadioButton button = new RadioButton(target.label());
        button.setUserData(target.key());
        button.setToggleGroup(choice);
        button.setSelected(selected);
        Label description = new Label(target.description());
        description.setMinWidth(Label.USE_PREF_SIZE);
        description.getStyleClass().addAll("muted", "description");
        description.setOnMouseClicked(event -> button.setSelected(true));
        targets.getChildren().add(new VBox(2, button, description));
    }

    /** A side export, such as a table for a spreadsheet, takes neither the engine's folder nor its key. */
    private void changeTarget(String before, String now) {
        if (folder.getText().equals(suggestedFolder(before))) {
            folder.setText(suggestedFolder(now));
        }
        remember.setSelected(last.map(setup -> setup.target().equals(now)).orElse(true));
    }

    private String suggestedFolder(String target) {
        return last.filter(setup -> setup.target().equals(target))
                .map(ExportSetup::folder)
                .or(() -> projectFile().map(file -> file.resolveSibling(InputFiles.stem(file) + "-" + target)))
                .map(Path::toString)
                .orElse("");
    }

    private String hint() {
        return typedFolder().isPresent() || folder.getText().isBlank()
                ? "A folder holds one export. Your own files in it are left alone."
                : "Type a full path, or browse for a folder.";
    }

    /** A relative path starts at the project's folder, so an untitled project needs a full one. */
    private Optional<Path> typedFolder() {
        String text = folder.getText().strip().replaceAll("^\"|\"$", "");
        try {
            Path path =
                    text.startsWith("~/") ? Path.of(System.getProperty("user.home"), text.substring(2)) : Path.of(text);
            Optional<Path> whole =
                    path.isAbsolute() ? Optional.of(path) : projectFile().map(file -> file.resolveSibling(path));
            return whole.filter(unused -> !text.isEmpty()).map(Path::normalize);
        } catch (InvalidPathException unusable) {
            return Optional.empty();
        }
    }

    private Optional<Path> projectFile() {
        return editor.document().fileProperty().get();
    }
}
