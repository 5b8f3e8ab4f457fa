package org.lobesmith.app.studio.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.collections.ListChangeListener;
import javafx.concurrent.Task;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.ExportSetup;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Materials;
import org.lobesmith.app.studio.ScriptedDialogs;
import org.lobesmith.app.studio.StudioTestBase;

/** Shipping a table again and again, and taking one over, in the real window. */
class ShippingTest extends StudioTestBase {
    @Test
    void choosesOnceThenExportsWithOneKey() throws IOException {
        Path game = folder.resolve("my game");
        Path table = game.resolve("materials.csv");
        command("Export");
        pressInDialog("CSV table");
        dialogs.answer(game);
        pressInDialog("Browse…");
        assertThat(fromFx(() -> lookup("#export-folder").<TextField>query().getText()))
                .isEqualTo(game.toString());
        pressInDialog("Export");
        awaitExport();
        assertThat(project().export()).isEqualTo(new ExportSetup("csv", game));
        assertThat(table).content().contains("0,Plastic,");

        rename("Plastic", "Rubber");
        onFx(stage::requestFocus);
        await("the window's focus", stage::isFocused);
        push(KeyCode.SHORTCUT, KeyCode.E);
        awaitExport();
        assertThat(table).content().contains("0,Rubber,");

        Files.writeString(table, "edited by hand");
        dialogs.answer(ScriptedDialogs.CANCEL);
        command("Export");
        await("the question", dialogs::allAnswered);
        awaitJobs();
        assertThat(table).hasContent("edited by hand");
        assertThat(fromFx(editor.status().messageProperty()::get)).isEqualTo("Nothing was exported.");
        dialogs.answer("Overwrite");
        command("Export");
        awaitExport();
        assertThat(table).content().contains("0,Rubber,");
    }

    @Test
    void aTableForASpreadsheetLeavesTheEnginesExportAlone() {
        Path engine = folder.resolve("engine");
        ExportSetup shipping = new ExportSetup("atlas", engine);
        onFx(() -> editor.document().open(startingProject().withExport(shipping), folder.resolve("game.lobesmith")));
        command("Export");
        awaitExport();

        command("Export as…");
        pressInDialog("CSV table");
        pressInDialog("Export");
        awaitExport();
        assertThat(folder.resolve("game-csv/materials.csv")).exists();
        assertThat(project().export()).isEqualTo(shipping);

        command("Export as…");
        pressInDialog("CSV table");
        dialogs.answer(engine);
        pressInDialog("Browse…");
        pressInDialog("Remember it, for File > Export and the command line to repeat");
        dialogs.answer(ScriptedDialogs.CANCEL);
        pressInDialog("Export");
        await("the question", dialogs::allAnswered);
        awaitJobs();
        assertThat(engine.resolve("atlas.json")).exists();
        assertThat(project().export()).as("after a cancelled export").isEqualTo(shipping);
    }

    @Test
    void anExportCanBeCancelledOnlyUntilItStartsToWrite() {
        Path engine = folder.resolve("engine");
        List<Boolean> cancelOffered = new CopyOnWriteArrayList<>();
        onFx(() -> {
            editor.document().open(startingProject().withExport(new ExportSetup("atlas", engine)), null);
            editor.commands().named("Export").run();
            lookup("#cancelJob").queryButton().fire();
        });
        awaitJobs();
        assertThat(engine).doesNotExist();

        onFx(() -> {
            Button cancel = lookup("#cancelJob").queryButton();
            editor.jobs().running().addListener((ListChangeListener<Task<?>>) change -> {
                if (change.next() && change.wasAdded()) {
                    cancelOffered.add(cancel.isVisible());
                }
            });
        });
        command("Export");
        awaitExport();
        assertThat(cancelOffered).as("while planning, and while writing").containsExactly(true, false);
        assertThat(engine.resolve("atlas.json")).exists();
    }

    @Test
    void previewsATableAndImportsItAsOneStep() throws IOException {
        Path table =
                Files.writeString(folder.resolve("table.csv"), "slot;name;roughness_id\n0;Plastic;40\n5;Chalk;60\n");
        Project before = project();
        dialogs.answer(table);
        command("Import table…");
        await("the preview", () -> lookup("roughness ID 23 → 40").tryQuery().isPresent());
        pressInDialog("Cancel");
        assertThat(project()).isEqualTo(before);

        dialogs.answer(table);
        command("Import table…");
        pressInDialog("Import");
        await("the import", () -> editor.document().project().materials().size() == 2);
        assertThat(project().materialIn(0).orElseThrow().surface().roughnessId())
                .isEqualTo(40);
        onFx(editor.document()::undo);
        assertThat(project()).isEqualTo(before);
    }

    private void rename(String name, String newName) {
        onFx(() -> editor.document().edit("Rename", project -> Materials.rename(project, name, newName)));
    }

    private void awaitExport() {
        await("the export", () -> editor.status().messageProperty().get().contains("exported to"));
        onFx(() -> editor.status().say(""));
    }
}
