package org.lobesmith.app.document.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.PackedTable;
import org.lobesmith.renderer.material.WordLayout;

/**
 * How full a project's table is, and what could be tidied.
 *
 * @param layout the split of the 18 bits in use or, on overflow, the one that the fewest merges reach
 * @param lobes the distinct paintings of the materials in slots
 * @param tints their distinct tints
 * @param unusedMaterials those in slots that no object of the scene refers to
 * @param unusedLobes the names of the lobes that no material uses, in a slot or waiting
 * @param duplicates groups of materials in slots that differ only by name, each in slot order
 */
public record TableUsage(
        WordLayout layout,
        int slots,
        int lobes,
        int tints,
        List<NamedMaterial> unusedMaterials,
        List<String> unusedLobes,
        List<List<NamedMaterial>> duplicates,
        List<EmptySlotUse> emptySlotUses,
        Optional<Overflow> overflow) {

    /** An object that refers to a slot with no material; {@code index} is its place in the scene's list. */
    public record EmptySlotUse(int index, SceneObject object, int slot) {}

    /** Measures a project. It paints any lobe that is not yet painted, so keep it off the JavaFX thread. */
    public static TableUsage of(Project project) {
        return of(project, PackedTable.pack(project.table()));
    }

    /** Measures a project whose table is packed already. */
    public static TableUsage of(Project project, PackedTable packed) {
        List<NamedMaterial> slotted = Slots.inOrder(project);
        Optional<Overflow> overflow = packed.overflows() ? Optional.of(Overflow.of(project)) : Optional.empty();
        Set<Integer> inScene = SceneSlots.usedBy(project.scene());
        return new TableUsage(
                overflow.map(Overflow::nearest).orElse(packed.layout()),
                slotted.size(),
                packed.lobesUsed(),
                packed.tintsUsed(),
                slotted.stream()
                        .filter(material -> !inScene.contains(material.slot()))
                        .toList(),
                Lobes.unused(project),
                duplicates(project, slotted),
                emptySlotUses(project),
                overflow);
    }

    /** One line, such as "12 of 256 slots, 3 of 16 lobes, 5 of 256 tints". */
    public String summary() {
        return slots + " of " + MaterialTable.SLOTS + " slots, " + lobes + " of " + layout.lobeCapacity() + " lobes, "
                + tints + " of " + layout.tintCapacity() + " tints";
    }

    static List<List<NamedMaterial>> duplicates(Project project, List<NamedMaterial> materials) {
        return materials.stream()
                .collect(Collectors.groupingBy(project::resolve, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(group -> group.size() > 1)
                .toList();
    }

    private static List<EmptySlotUse> emptySlotUses(Project project) {
        Set<Integer> empty = project.freeSlots().boxed().collect(Collectors.toSet());
        List<SceneObject> objects = project.scene().objects();
        List<EmptySlotUse> uses = new ArrayList<>();
        for (int index = 0; index < objects.size(); index++) {
            for (int slot : SceneSlots.usedBy(objects.get(index))) {
                if (empty.contains(slot)) {
                    uses.add(new EmptySlotUse(index, objects.get(index), slot));
                }
            }
        }
        return List.copyOf(uses);
    }
}
