package org.lobesmith.app.document.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lobesmith.app.document.table.Tables.layout;
import static org.lobesmith.app.document.table.Tables.objectSlots;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.PartSetup;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.renderer.material.Surface;

class SlotsTest {
    private final Project project = Tables.of(0, 1, 2, 7);

    @Test
    void objectsFollowAMovedMaterial() {
        Project moved = Slots.move(project, List.of("M1"), 255);

        assertThat(layout(moved)).containsExactly("0 M0", "2 M2", "7 M7", "255 M1");
        assertThat(objectSlots(moved)).containsExactly(0, 255, 2, 7);
    }

    @Test
    void movingOntoAMaterialSwaps() {
        Project swapped = Slots.move(project, List.of("M0"), 7);

        assertThat(layout(swapped)).containsExactly("0 M7", "1 M1", "2 M2", "7 M0");
        assertThat(objectSlots(swapped)).containsExactly(7, 1, 2, 0);
    }

    @Test
    void aBlockMayOverlapItself() {
        assertThat(layout(Slots.move(project, List.of("M0", "M1"), 1))).containsExactly("0 M2", "1 M0", "2 M1", "7 M7");
    }

    @Test
    void partsMetalSlotsAndIdMapsFollowToo() {
        SceneObject object = project.scene().objects().get(0).withPart("body", part(1, 2, 1));
        Project moved = Slots.move(project.withScene(project.scene().withObjects(List.of(object))), List.of("M1"), 2);

        assertThat(moved.scene().objects().get(0).part("body")).isEqualTo(part(2, 1, 2));
    }

    @Test
    void aWaitingMaterialSendsTheOccupantToTheLibrary() {
        Project moved = Slots.move(project.put(Tables.material("New", null, Surface.DEFAULT)), List.of("New"), 7);

        assertThat(layout(moved)).endsWith("7 New");
        assertThat(Slots.waiting(moved)).extracting(NamedMaterial::name).containsExactly("M7");
        assertThat(objectSlots(moved)).containsExactly(0, 1, 2, 7);
    }

    @Test
    void aLockedSlotNeitherMovesNorMakesWay() {
        Project locked = Materials.lock(project, List.of("M7"), true);

        assertThatThrownBy(() -> Slots.move(locked, List.of("M7"), 9)).hasMessage("\"M7\" (slot 7) is locked.");
        assertThatThrownBy(() -> Slots.move(locked, List.of("M0"), 7)).hasMessage("\"M7\" (slot 7) is locked.");
        assertThatThrownBy(() -> Slots.shelve(locked, List.of("M7"))).isInstanceOf(EditRefused.class);
    }

    @Test
    void nothingMovesPastTheLastSlot() {
        assertThatThrownBy(() -> Slots.move(project, List.of("M0", "M1"), 255)).isInstanceOf(EditRefused.class);
    }

    @Test
    void placingTakesTheLowestFreeSlotOrSaysThereIsNone() {
        NamedMaterial waiting = Tables.material("New", null, Surface.DEFAULT);
        Project full = Tables.of(IntStream.range(0, 256).toArray()).put(waiting);

        assertThat(layout(Slots.place(project.put(waiting), List.of("New")))).contains("3 New");
        assertThatThrownBy(() -> Slots.place(full, List.of("New"))).hasMessage("No slot is free for \"New\".");
    }

    private static PartSetup part(int slot, int metalSlot, int regionSlot) {
        return PartSetup.NONE
                .withSlot(slot)
                .withMetalSlot(metalSlot)
                .withIdMap(new PartSetup.IdMap(Path.of("ids.png"), List.of(new PartSetup.IdRegion(255, regionSlot))));
    }
}
