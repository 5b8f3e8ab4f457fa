package org.lobesmith.app.studio.slots;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Tables;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

class TablePanelsTest extends TableTestBase {
    @Override
    protected Project startingProject() {
        return UNSEEN.withMaterials(Tables.of(0, 3).materials()).put(Lobe.of("Spare", LobePreset.RING));
    }

    @Test
    void theLobeButtonsAddUseDuplicateAndDelete() {
        clickOn("#new-lobe").clickOn(node(".context-menu .menu-item"));
        awaitLobes("Plain", "Spare", "GGX");
        clickOn("#use-lobe");
        awaitProject(
                "its use", project -> project.materialIn(0).orElseThrow().lobe().equals("GGX"));

        clickOn("#lobes #duplicate");
        awaitLobes("Plain", "Spare", "GGX", "GGX 2");
        clickOn("#lobes #delete");
        awaitLobes("Plain", "Spare", "GGX");
        clickOn("#delete-unused-lobes");
        awaitLobes("Plain", "GGX");
    }

    @Test
    void aLobeDroppedOnASlotGoesToItsMaterialAndSelectsIt() {
        drag(tile("#lobe-grid", "Spare"))
                .moveBy(12, 0)
                .moveTo(slot(3))
                .moveBy(2, 2)
                .drop();

        node("Slot 3");
        assertThat(project().materials()).extracting("lobe").containsExactly("Plain", "Spare");
    }

    @Test
    void aDialogThatFollowsADragTakesThePointer() {
        drag(slot(0)).moveBy(12, 0).moveTo(slot(1)).moveBy(2, 2).drop();
        node("Slot 1");
        moveTo(inViewport(0.5, 0.5));

        command("Pack slots…");
        clickOn(node("#close-gaps")).clickOn(node("Pack"));

        node("Slot 0");
    }

    @Test
    void escapeAbandonsADrag() {
        drag(slot(0))
                .moveBy(12, 0)
                .moveTo(slot(1))
                .push(KeyCode.ESCAPE)
                .moveBy(2, 2)
                .drop();
        drag(slot(3)).moveBy(12, 0).moveTo(slot(2)).moveBy(2, 2).drop();

        node("Slot 2");
        assertThat(project().materials()).extracting("slot").containsExactly(0, 2);
    }

    @Test
    void aSlotThatIsSelectedElsewhereScrollsWhollyIntoView() {
        Node grid = node("#slot-grid");
        for (int number = 16; number <= 32; number += 4) {
            int chosen = number;
            onFx(() -> editor.document()
                    .edit("Add", project -> project.put(Tables.material("M" + chosen, chosen, Surface.DEFAULT))));
            onFx(() -> editor.selection().selectSlot(0));
            slot(0);
            onFx(() -> editor.selection().selectSlot(chosen));
            Node tile = slot(chosen);

            assertThat(fromFx(() -> bottomOf(tile) - bottomOf(grid)))
                    .as("slot %d's overhang", chosen)
                    .isLessThan(1);
        }
    }

    @Test
    void aDragThatIsHeldAtTheBottomScrollsTheSlots() {
        Point2D bottom = point(node("#slot-grid"))
                .atPosition(Pos.BOTTOM_CENTER)
                .atOffset(0, -4)
                .query();

        drag(slot(0)).moveBy(12, 0).moveTo(bottom);

        slot(255);
        drop();
    }

    @Test
    void aMaterialMovesToATypedSlotAndPackingReportsItsWayBack() {
        dialogs.answer("200");
        clickOn(node("Slot 0"));
        node("Slot 200");
        assertThat(Tables.objectSlots(project())).containsExactly(200);

        command("Pack slots…");
        clickOn(node("#close-gaps"));
        pressInDialog("Pack");
        awaitNotice("Packed");
        clickOn("Copy old → new");

        await(
                "the report",
                () -> "3 -> 0  M3\n200 -> 1  M0\n"
                        .equals(Clipboard.getSystemClipboard().getString()));
    }

    @Test
    void aMeasuredMetalSetsAlbedoAndTintInOneStep() {
        slot(0);
        clickOn(node("#references")).clickOn(node("Copper"));

        awaitProject("copper", project -> !project.equals(startingProject()));
        assertThat(surfaceIn(0).albedo()).isEqualTo(new Rgb(0.932f, 0.623f, 0.522f));
        assertThat(surfaceIn(0).tint()).isEqualTo(Tint.METAL);
        command("Undo");
        assertThat(project()).isEqualTo(startingProject());
    }

    @Test
    void fillLaysTheRoughnessTableAlongACurveAndResetRestoresIt() {
        showTab("Roughness table");
        enter("#roughness-curve", "2");
        clickOn("#fill-roughness");

        awaitProject("the curve", project -> !project.roughness().equals(RoughnessTable.DEFAULT));
        RoughnessTable table = project().roughness();
        assertThat(List.of(table.roughness(0), table.roughness(21), table.roughness(63)))
                .containsExactly(0.055f, 0.16f, 1f);

        clickOn("#reset-roughness");
        awaitProject("the default", project -> project.roughness().equals(RoughnessTable.DEFAULT));
    }

    @Test
    void theRoughnessOfALockedSlotStays() {
        command("Lock or unlock");
        node("Locked \"M0\" (slot 0).");
        showTab("Roughness table");
        enter("#roughness-curve", "2");
        clickOn("#fill-roughness");

        node("The roughness IDs of locked slots stay as they are.");
        assertThat(project().roughness().roughness(21)).isEqualTo(0.16f);
        assertThat(project().roughness().roughness(23)).isEqualTo(RoughnessTable.DEFAULT.roughness(23));
    }

    @Test
    void undoingAnAdditionGoesBackToTheEarlierSelectionButDeletingDoesNot() {
        clickOn(slot(3));
        command("Duplicate material");
        command("Duplicate material");
        node("Slot 5");
        command("Undo");
        node("Slot 4");
        command("Undo");
        node("Slot 3");
        command("Redo");
        node("Slot 4");

        command("Delete material");
        awaitProject("the deletion", project -> project.materialIn(4).isEmpty());
        assertThat(fromFx(editor.selection().materialsProperty()::get)).isEmpty();
        command("Undo");
        await(
                "the material again",
                () -> editor.selection().materialProperty().get().isPresent());
    }

    @Test
    void noCopyOutlastsWhatIsCopiedElsewhere() {
        onFx(() -> {
            editor.commands().named("Copy material").run();
            editor.jobs().running().stream()
                    .filter(editor.jobs()::canCancel)
                    .toList()
                    .forEach(job -> job.cancel(false));
        });
        awaitJobs();
        onFx(() -> MaterialClipboard.putText("a shopping list"));
        command("Paste as new material");

        node("The clipboard holds no material.");
    }

    @Test
    void anotherProjectThatIsOpenedAgainIsListedOnceAsItNowIs() {
        Path file = folder.resolve("other.lobesmith");
        showTab("Library");
        tile("#library-grid", "Gold");

        for (String name : List.of("Draft", "Final")) {
            ProjectFile.write(file, UNSEEN.withMaterials(List.of(Tables.material(name, 0, Surface.DEFAULT))));
            dialogs.answer(file);
            clickOn("#open-library");
            tile("#library-grid", name);
        }

        assertThat(fromFx(() -> lookup("#library .combo-box")
                        .<ComboBox<?>>query()
                        .getItems()
                        .size()))
                .isEqualTo(3);
    }

    private static double bottomOf(Node node) {
        node.getScene().getRoot().layout();
        return node.localToScene(node.getLayoutBounds()).getMaxY();
    }

    private void awaitLobes(String... names) {
        awaitProject(
                "the lobes " + List.of(names),
                project -> project.lobes().stream().map(Lobe::name).toList().equals(List.of(names)));
    }
}
