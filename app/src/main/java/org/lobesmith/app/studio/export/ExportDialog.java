package org.lobesmith.app.studio.export;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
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
    private final Editor editor;
    private final ToggleGroup choice = new ToggleGroup();

    @FXML
    private VBox targets;

    @FXML
    private TextField folder;

    @FXML
    private Label destination;

    ExportDialog(Editor editor) {
        this.editor = editor;
    }

    Dialog<ExportSetup> dialog() {
        Project project = editor.document().project();
        ButtonType export = new ButtonType("Export", ButtonData.OK_DONE);
        Dialog<ExportSetup> dialog = new Dialog<>();
        dialog.setTitle("Export");
        dialog.setHeaderText(heading(project));
        dialog.getDialogPane().setContent(Layouts.load("export-dialog", this));
        dialog.getDialogPane().getButtonTypes().setAll(export, new ButtonType("Cancel", ButtonData.CANCEL_CLOSE));

        Optional<ExportSetup> last = Optional.ofNullable(project.export());
        ExportTarget preferred =
                last.flatMap(setup -> Exporter.target(setup.target())).orElse(Exporter.TARGETS.get(0));
        Exporter.TARGETS.forEach(target -> offer(target, target.equals(preferred)));
        folder.setText(last.map(ExportSetup::folder)
                .or(() -> projectFile().map(file -> file.resolveSibling(InputFiles.stem(file) + "-export")))
                .map(Path::toString)
                .orElse(""));
        destination.textProperty().bind(Bindings.createStringBinding(this::hint, folder.textProperty()));
        dialog.getDialogPane()
                .lookupButton(export)
                .disableProperty()
                .bind(Bindings.createBooleanBinding(() -> typedFolder().isEmpty(), folder.textProperty()));
        dialog.setResultConverter(button -> button.equals(export)
                ? new ExportSetup(
                        (String) choice.getSelectedToggle().getUserData(),
                        typedFolder().orElseThrow())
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

    private String hint() {
        return typedFolder().isPresent() || folder.getText().isBlank()
                ? "The project remembers this, and Export repeats it. Your own files in the folder are left alone."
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
