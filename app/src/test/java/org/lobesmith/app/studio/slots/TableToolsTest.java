package org.lobesmith.app.studio.slots;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Tables;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.material.Surface;

class TableToolsTest extends TableTestBase {

    @Override
    protected Project startingProject() {
        return UNSEEN.withMaterials(Tables.of(0, 1, 255).materials());
    }

    @Test
    void overflowShowsWhileEditingAndMergingMendsIt() {
        onFx(() -> editor.document().open(Tables.filled(16, 256), null));
        node("16/16");
        assertThat(overflowNotices()).isEmpty();

        onFx(() -> editor.document()
                .edit(
                        "Edit",
                        project -> project.put(Tables.flatLobe("Extra", 0.031f))
                                .put(project.materials().get(3).withLobe("Extra"))));
        node("17/16");
        assertThat(overflowNotices()).singleElement().asString().contains("17 lobes and 256 tints");

        command("Merge the closest lobes or tints…");
        clickOn(node("Merge"));
        node("16/16");
        assertThat(overflowNotices()).isEmpty();
        assertThat(project().materials().get(3).lobe()).isEqualTo("L3");
    }

    @Test
    void anUntickedMergeGivesWayToTheNextClosest() {
        onFx(() -> editor.document().open(oneLobeTooMany(), null));
        node("17/16");

        command("Merge the closest lobes or tints…");
        clickOn(node("#merges .check-box"));
        await(
                "another merge",
                () -> lookup("#merges").queryListView().getItems().size() == 2);
        onFx(() -> lookup("#merges").query().getScene().getFocusOwner().fireEvent(pressOf(KeyCode.ENTER)));

        node("16/16");
        assertThat(project().materials().get(3).lobe()).isEqualTo("Extra");
        command("Undo");
        assertThat(fromFx(editor.status().messageProperty()::get)).isEqualTo("Undo: Merge the closest");
        enter("#viewExposure", "1");
        assertThat(fromFx(editor.status().messageProperty()::get)).isEmpty();
    }

    @Test
    void theDialogSaysWhenNoOtherMergeIsLeft() {
        Project over = oneLobeTooMany();
        Project locked = over.withMaterials(over.materials().stream()
                .map(material -> material.withLocked(!material.lobe().equals("Extra")))
                .toList());
        onFx(() -> editor.document().open(locked, null));
        node("17/16");
        command("Merge the closest lobes or tints…");
        Node warning = node("#shortfall");
        assertThat(fromFx(warning::isVisible)).isFalse();

        clickOn(node("#merges .check-box"));

        await("the warning", warning::isVisible);
        pressInDialog("Cancel");
    }

    @Test
    void theDialogSaysAtOnceWhenLocksLeaveTooFewMerges() {
        Project over = oneLobeTooMany();
        onFx(() -> editor.document()
                .open(
                        over.withMaterials(over.materials().stream()
                                .map(material -> material.withLocked(true))
                                .toList()),
                        null));
        node("17/16");

        command("Merge the closest lobes or tints…");

        assertThat(fromFx(node("#shortfall")::isVisible)).isTrue();
        pressInDialog("Cancel");
    }

    @Test
    void draggingOntoAnotherSlotSwapsAndTheSceneFollows() {
        drag(slot(0)).moveBy(12, 0).moveTo(slot(1)).moveBy(2, 2).drop();

        awaitProject("the swap", project -> Tables.layout(project).contains("1 M0"));
        assertThat(Tables.layout(project())).containsExactly("0 M1", "1 M0", "255 M255");
        assertThat(Tables.objectSlots(project())).containsExactly(1);
    }

    @Test
    void aLibraryMaterialDroppedOnTheModelTakesAFreeSlotInOneStep() {
        onFx(() -> editor.document().open(startingProject().withScene(SPHERE.scene()), null));
        showTab("Library");
        Node gold = tile("#library-grid", "Gold");

        drag(gold).moveBy(12, 0).moveTo(node("#stage")).moveBy(2, 2).drop();

        awaitProject(
                "gold on the sphere",
                project -> Tables.objectSlots(project).equals(List.of(2))
                        && Tables.layout(project).contains("2 Gold"));

        command("Undo");
        assertThat(project()).isEqualTo(startingProject().withScene(SPHERE.scene()));
    }

    @Test
    void aSlotDroppedOnTheModelKeepsItsNumber() {
        show(startingProject().withScene(SPHERE.scene()));

        drag(slot(1)).moveBy(12, 0).moveTo(node("#stage")).moveBy(2, 2).drop();

        awaitProject(
                "slot 1 on the sphere", project -> Tables.objectSlots(project).equals(List.of(1)));
        assertThat(project().materials()).isEqualTo(startingProject().materials());
    }

    @Test
    void aMaterialFromAnotherProjectGoesToTheSelectedEmptySlot() {
        Path file = folder.resolve("other.lobesmith");
        Project other =
                Project.EMPTY.put(Tables.flatLobe("Plain", 0.5f)).put(Tables.material("Theirs", 0, Surface.DEFAULT));
        ProjectFile.write(file, other);
        showTab("Library");
        tile("#library-grid", "Gold");

        dialogs.answer(file);
        clickOn("#open-library").clickOn(slot(6)).doubleClickOn(tile("#library-grid", "Theirs"));

        awaitProject("the material", project -> project.materialIn(6).isPresent());
        assertThat(project().table().at(6)).isEqualTo(other.table().at(0));
    }

    @Test
    void theAtlasShowsTheSelectedSlotsWord() {
        showTab("Atlas");
        clickOn(slot(0)).push(KeyCode.END);

        node("Slot 255 is 0x00017");
        assertThat(fromFx(() -> lookup("#atlas-word .bits").queryAllAs(Label.class).stream()
                        .map(Label::getText)
                        .toList()))
                .containsExactly("kind 0 · 00", "lobe 0 · 0000", "tint 0 · 00000000", "roughness 23 · 010111");
    }

    @Test
    void theContactSheetHasALabelledSphereForEachSlot() {
        Path file = folder.resolve("sheet.png");
        dialogs.answer(file);
        command("Save contact sheet…");
        awaitJobs();

        ByteImage sheet = Images.readBytes(file);
        int width = sheet.width() / 2;
        int height = sheet.height() / 2;
        assertThat(sheet.channel(width / 2, height * 7 / 5, 0))
                .as("the red sphere of slot 255")
                .isGreaterThan(sheet.channel(width / 2, height * 7 / 5, 2) + 60);
        assertThat(lightPixels(sheet, 0, height - 40, width)).as("a label").isGreaterThan(50);
        assertThat(lightPixels(sheet, width, 2 * height - 40, width))
                .as("the spare place")
                .isZero();
    }

    private static long lightPixels(ByteImage image, int left, int top, int width) {
        return IntStream.range(0, 40 * width)
                .filter(at -> image.channel(left + at % width, top + at / width, 1) > 128)
                .count();
    }

    private List<String> overflowNotices() {
        return fromFx(() -> editor.status().notices().stream()
                .map(Status.Notice::text)
                .filter(text -> text.contains("18 bits"))
                .toList());
    }

    private static Project oneLobeTooMany() {
        Project full = Tables.filled(16, 256);
        return full.put(Tables.flatLobe("Extra", 0.031f))
                .put(full.materials().get(3).withLobe("Extra"));
    }
}
