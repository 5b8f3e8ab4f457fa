package org.lobesmith.app.studio.slots;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

/** A technical artist keeps a game's material table, in the real window. */
class KeepATableTest extends TableTestBase {

    @Test
    void makeFortySlotsPasteATintTidyLockAndCommitAReadableDiff() throws IOException {
        takeFortyFromTheStarterLibrary();
        Path file = folder.resolve("game.lobesmith");
        List<String> committed = save(file);

        pasteOnlyATintOntoThreeSlots();
        List<String> changed = save(file);
        assertThat(changed).hasSameSizeAs(committed);
        assertThat(changed.stream().filter(line -> !committed.contains(line)))
                .as("the diff: one line for each material")
                .hasSize(3)
                .allMatch(line -> line.contains("\"tint\": [0.04, 0.04, 0.04, 0]"));

        findUnusedAndDuplicateEntries();
        lockShippedSlotsAndPack();
        save(file);
        assertThat(ProjectFile.read(file)).isEqualTo(project());
    }

    private void takeFortyFromTheStarterLibrary() {
        showTab("Library");
        clickOn(tile("#library-grid", "Gold"));
        press(KeyCode.SHIFT).type(KeyCode.DOWN, 9).type(KeyCode.RIGHT, 3).release(KeyCode.SHIFT);
        clickOn("#to-slots");
        awaitProject("40 more slots", project -> Slots.inOrder(project).size() == 41);
        node("41/256");
    }

    private void pasteOnlyATintOntoThreeSlots() {
        Surface gold = surfaceIn(1);
        clickOn(slot(0)).push(KeyCode.SHORTCUT, KeyCode.C);
        clickOn(slot(1));
        clickHolding(KeyCode.SHIFT, slot(2));
        clickHolding(KeyCode.CONTROL, slot(5));
        pasteOnto(slot(2), "Tint");

        awaitProject(
                "the paste", project -> project.table().at(5).surface().tint().equals(Tint.PLASTIC));
        assertThat(surfaceIn(1)).isEqualTo(gold.withTint(Tint.PLASTIC));
        assertThat(surfaceIn(3).tint()).isEqualTo(Tint.METAL);
    }

    private void findUnusedAndDuplicateEntries() {
        clickOn(slot(3)).push(KeyCode.SHORTCUT, KeyCode.D);
        node("42/256");

        filter("Unused in the scene");
        assertThat(shownSlots()).hasSize(41).doesNotContain(0);
        filter("Duplicates");
        assertThat(shownSlots()).containsExactly(3, 41);
        filter("All slots");

        enter(node("#slot-search"), "BRUSHED steel");
        assertThat(shownSlots()).containsExactly(5);
        push(KeyCode.DELETE);
        awaitProject("the deletion", project -> project.materialIn(5).isEmpty());
        clickOn("#slot-search").push(KeyCode.ESCAPE);
    }

    private void lockShippedSlotsAndPack() {
        clickOn(slot(6));
        clickHolding(KeyCode.SHIFT, slot(7));
        push(KeyCode.SHORTCUT, KeyCode.L);
        awaitProject("the locks", project -> project.materialIn(7).orElseThrow().locked());
        Project before = project();

        command("Pack slots…");
        clickOn(node("#merge-duplicates")).clickOn("#close-gaps");
        assertThat(fromFx(() ->
                        lookup("#pack-changes").queryTableView().getItems().size()))
                .as("slots 8 to 40 move down, and one merges")
                .isEqualTo(34);
        assertThat(project()).as("a preview").isEqualTo(before);
        clickOn("Pack");

        awaitProject("the packing", project -> project.materialIn(40).isEmpty());
        assertThat(project().materialIn(5).map(NamedMaterial::name))
                .isEqualTo(before.materialIn(8).map(NamedMaterial::name));
        assertThat(project().materialIn(6)).isEqualTo(before.materialIn(6));
        assertThat(project().materialIn(7)).isEqualTo(before.materialIn(7));
        command("Undo");
        assertThat(project()).isEqualTo(before);
        command("Redo");
    }

    private void filter(String name) {
        clickOn("#slot-filter").clickOn(node(name));
    }

    private List<String> save(Path file) throws IOException {
        if (!Files.exists(file)) {
            dialogs.answer(file);
        }
        command("Save");
        await("the save", () -> !editor.document().modifiedProperty().get());
        return Files.readAllLines(file);
    }
}
