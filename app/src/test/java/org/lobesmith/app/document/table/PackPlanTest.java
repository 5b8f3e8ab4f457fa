package org.lobesmith.app.document.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lobesmith.app.document.table.Tables.layout;
import static org.lobesmith.app.document.table.Tables.objectSlots;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.Surface;

class PackPlanTest {
    private static final NamedMaterial WAITING = Tables.material("New", null, Surface.DEFAULT);

    @Test
    void byDefaultOnlyWaitingMaterialsGetNumbers() {
        PackPlan plan = PackPlan.of(Tables.of(0, 4, 9).put(WAITING), false, false);

        assertThat(plan.changes()).containsExactly(new PackPlan.Change("New", null, 1, null));
        assertThat(layout(plan.result())).containsExactly("0 M0", "1 New", "4 M4", "9 M9");
    }

    @Test
    void gapsCloseAroundLockedSlots() {
        PackPlan plan = PackPlan.of(Materials.lock(Tables.of(1, 4, 9, 20), List.of("M1", "M20"), true), false, true);

        assertThat(layout(plan.result())).containsExactly("0 M4", "1 M1", "2 M9", "20 M20");
        assertThat(objectSlots(plan.result())).containsExactly(1, 0, 2, 20);
        assertThat(plan.changes()).map(Object::toString).containsExactly("4 -> 0  M4", "9 -> 2  M9");
    }

    @Test
    void duplicatesMergeIntoTheLockedOne() {
        Project twins = Materials.lock(Materials.duplicate(Tables.of(3), List.of("M3")), List.of("M3 2"), true);
        PackPlan plan = PackPlan.of(twins, true, false);

        assertThat(plan.changes()).containsExactly(new PackPlan.Change("M3", 3, 4, "M3 2"));
        assertThat(layout(plan.result())).containsExactly("4 M3 2");
        assertThat(objectSlots(plan.result())).containsExactly(4);
    }

    @Test
    void whatFindsNoSlotKeepsWaiting() {
        PackPlan plan = PackPlan.of(Tables.of(IntStream.range(0, 256).toArray()).put(WAITING), true, true);

        assertThat(plan.changes()).isEmpty();
        assertThat(plan.stillWaiting()).containsExactly("New");
    }

    @Property(tries = 100, seed = "256")
    void packingChangesNoObjectsLookAndNoLockedSlot(
            @ForAll @IntRange(max = 400) int materials,
            @ForAll boolean merge,
            @ForAll boolean closeGaps,
            @ForAll long seed) {
        Project before = randomProject(materials, new Random(seed));
        PackPlan plan = PackPlan.of(before, merge, closeGaps);
        Project after = plan.result();

        assertThat(looks(after)).isEqualTo(looks(before));
        assertThat(Slots.inOrder(after)).extracting(NamedMaterial::slot).doesNotHaveDuplicates();
        for (NamedMaterial material : before.materials()) {
            PackPlan.Change change = plan.changes().stream()
                    .filter(each -> each.name().equals(material.name()))
                    .findFirst()
                    .orElse(null);
            if (change == null) {
                assertThat(after.material(material.name())).contains(material);
            } else {
                assertThat(material.locked()).isFalse();
                assertThat(change.from()).isEqualTo(material.slot());
                assertThat(after.materialIn(change.to()).map(after::resolve)).contains(before.resolve(material));
            }
        }
        assertThat(PackPlan.of(after, merge, closeGaps).changes())
                .as("a second packing")
                .isEmpty();
    }

    private static Project randomProject(int materials, Random random) {
        Project project =
                Tables.withSpheres(Tables.of(), random.ints(20, 0, 256).toArray());
        for (int number = 0; number < materials; number++) {
            int slot = random.nextInt(320);
            boolean slotted = slot < 256 && project.materialIn(slot).isEmpty();
            Surface surface =
                    Surface.DEFAULT.withRoughnessId(random.nextInt(64)).withOpacity(random.nextInt(4) / 4f);
            project = project.put(Tables.material("M" + number, slotted ? slot : null, surface)
                    .withLocked(slotted && random.nextInt(5) == 0));
        }
        return project;
    }

    private static List<Material> looks(Project project) {
        return objectSlots(project).stream().map(project.table()::at).toList();
    }
}
