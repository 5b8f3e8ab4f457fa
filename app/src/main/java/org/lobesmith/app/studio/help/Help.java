package org.lobesmith.app.studio.help;

import java.nio.file.Path;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.lobesmith.app.studio.shell.Causes;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.renderer.Renderer;
import org.lobesmith.ui.control.FormRow;

/** The Help menu, and the hint that greets a new user. */
public final class Help {
    private static final String HINT = "hint";
    private static final String HINT_SETTING = "hint.seen";

    private final Editor editor;
    private final Path logFolder;

    public Help(Editor editor, Path logFolder) {
        this.editor = editor;
        this.logFolder = logFolder;
        Commands commands = editor.commands();
        commands.add(Commands.Group.HELP, Command.of("Getting started", this::showHint));
        commands.add(
                Commands.Group.HELP,
                Command.of("Shortcuts", this::showShortcuts).shortcut("F1"));
        commands.add(Commands.Group.HELP, Command.of("About Lobesmith", this::showAbout));
        editor.document()
                .modifiedProperty()
                .subscribe((before, after) -> editor.status().dismiss(HINT));
        if (!editor.settings().isOn(HINT_SETTING)) {
            editor.settings().put(HINT_SETTING, true);
            showHint();
        }
    }

    private void showHint() {
        editor.status()
                .inform(
                        HINT,
                        "Click a surface to select its material, then paint its highlight on the lobe canvas. Drag to orbit,"
                                + " right-drag to swing the light, and drop your own model on the window.",
                        new Status.Remedy("Shortcuts", this::showShortcuts));
    }

    private void showShortcuts() {
        show("Shortcuts", new ShortcutSheet(editor.commands().shortcuts()).view());
    }

    private void showAbout() {
        Label gpu = new Label("…");
        var unused = editor.renderThread()
                .submit(Renderer::deviceName)
                .exceptionally(failure -> "None. " + Causes.unwrap(failure).getMessage())
                .thenAcceptAsync(gpu::setText, Platform::runLater);
        TextField logs = new TextField(logFolder.toString());
        logs.setEditable(false);
        VBox facts = new VBox(
                4,
                new Label("Paint a highlight, pack it into a material table, and ship it to your engine."),
                new Label("The viewport follows the renderer that Bungie described for Destiny in 2013."),
                new Separator(),
                new FormRow(
                        "Version",
                        new Label(Objects.requireNonNullElse(
                                Help.class.getPackage().getImplementationVersion(), "development"))),
                new FormRow("GPU", gpu),
                new FormRow("Java", new Label(Runtime.version() + ", JavaFX " + System.getProperty("javafx.version"))),
                new FormRow("Logs", logs));
        facts.setPrefWidth(520);
        show("About Lobesmith", facts);
    }

    private void show(String title, Node content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.setTitle(title);
        dialog.setHeaderText(title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().add(new ButtonType("Close", ButtonBar.ButtonData.CANCEL_CLOSE));
        editor.dialogs().show(dialog);
    }
}
