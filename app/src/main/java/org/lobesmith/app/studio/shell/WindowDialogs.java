package org.lobesmith.app.studio.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextInputDialog;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks through the system's file choosers and JavaFX's dialogs. */
public final class WindowDialogs implements Dialogs {
    private static final String FOLDER_SETTING = "folder";

    private final Window owner;
    private final Settings settings;

    public WindowDialogs(Window owner, Settings settings) {
        this.owner = owner;
        this.settings = settings;
    }

    @Override
    public Optional<Path> openFile(String title, FileType... types) {
        FileChooser chooser = chooser(title, types);
        return inLastFolder(folder -> {
            chooser.setInitialDirectory(folder);
            return chooser.showOpenDialog(owner);
        });
    }

    @Override
    public Optional<Path> saveFile(String title, String suggestedName, FileType... types) {
        FileChooser chooser = chooser(title, types);
        chooser.setInitialFileName(suggestedName);
        Optional<Path> chosen = inLastFolder(folder -> {
            chooser.setInitialDirectory(folder);
            return chooser.showSaveDialog(owner);
        });
        return chosen.flatMap(file -> {
            String name = file.getFileName().toString();
            if (Arrays.stream(types)
                    .flatMap(type -> type.extensions().stream())
                    .anyMatch(extension -> name.toLowerCase(Locale.ROOT).endsWith("." + extension))) {
                return Optional.of(file);
            }
            // GTK adds no extension, so it has not asked about the file that would really be replaced.
            int type = Math.max(0, chooser.getExtensionFilters().indexOf(chooser.getSelectedExtensionFilter()));
            Path whole =
                    file.resolveSibling(name + "." + types[type].extensions().get(0));
            return Optional.of(whole)
                    .filter(named -> !named.toFile().exists()
                            || confirm(
                                    "Replace " + named.getFileName() + "?", "A file of that name exists.", "Replace"));
        });
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return inLastFolder(folder -> {
            chooser.setInitialDirectory(folder);
            return chooser.showDialog(owner);
        });
    }

    @Override
    public Optional<String> choose(String question, String detail, String... choices) {
        List<ButtonType> buttons = new ArrayList<>();
        for (String choice : choices) {
            // Not NO, which JavaFX counts as a way to cancel.
            buttons.add(new ButtonType(choice, buttons.isEmpty() ? ButtonData.OK_DONE : ButtonData.OTHER));
        }
        buttons.add(new ButtonType("Cancel", ButtonData.CANCEL_CLOSE));
        return show(alert(question, detail, buttons))
                .filter(button -> !button.getButtonData().isCancelButton())
                .map(ButtonType::getText);
    }

    @Override
    public boolean confirm(String question, String detail, String action) {
        ButtonType agree = new ButtonType(action, ButtonData.RIGHT);
        ButtonType cancel = new ButtonType("Cancel", ButtonData.CANCEL_CLOSE);
        Alert alert = alert(question, detail, List.of(agree, cancel));
        Button safe = (Button) alert.getDialogPane().lookupButton(cancel);
        safe.setDefaultButton(true);
        alert.setOnShown(event -> safe.requestFocus());
        return show(alert).filter(agree::equals).isPresent();
    }

    @Override
    public Optional<String> askText(String title, String initial) {
        TextInputDialog dialog = new TextInputDialog(initial);
        dialog.setTitle("Lobesmith");
        dialog.setHeaderText(title);
        dialog.setGraphic(null);
        dialog.getEditor().setPrefColumnCount(24);
        return show(dialog).map(String::strip).filter(text -> !text.isEmpty());
    }

    @Override
    public void showError(String title, String message) {
        show(alert(title, message, List.of(new ButtonType("OK", ButtonData.OK_DONE))));
    }

    @Override
    public <T> Optional<T> show(Dialog<T> dialog) {
        return DialogWindows.showAndWait(dialog, owner);
    }

    private static Alert alert(String heading, String text, List<ButtonType> buttons) {
        Alert alert = new Alert(Alert.AlertType.NONE, text, buttons.toArray(ButtonType[]::new));
        alert.setTitle("Lobesmith");
        alert.setHeaderText(heading);
        alert.getDialogPane().setPrefWidth(460);
        // At one size, the longest label would be cut short.
        buttons.forEach(
                button -> ButtonBar.setButtonUniformSize(alert.getDialogPane().lookupButton(button), false));
        return alert;
    }

    private static FileChooser chooser(String title, FileType... types) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        for (FileType type : types) {
            List<String> patterns = type.extensions().stream()
                    .flatMap(extension -> Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                    .toList();
            chooser.getExtensionFilters().add(new ExtensionFilter(type.description(), patterns));
        }
        return chooser;
    }

    private Optional<Path> inLastFolder(Function<@Nullable File, @Nullable File> chooser) {
        File last = settings.get(FOLDER_SETTING)
                .map(File::new)
                .filter(File::isDirectory)
                .orElse(null);
        Optional<Path> chosen = DialogWindows.keepingMaximised(owner, () -> Optional.ofNullable(chooser.apply(last)))
                .map(File::toPath);
        chosen.map(Path::getParent).ifPresent(folder -> settings.put(FOLDER_SETTING, folder.toString()));
        return chosen;
    }
}
