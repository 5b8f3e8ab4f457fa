package org.lobesmith.app.document.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.renderer.material.MaterialTable;

/**
 * What "Pack slots" would do: give waiting materials free slots and, on request, merge duplicates and close gaps. The
 * scene follows, and locked slots stay as they are.
 *
 * @param changes in order of their old slots, then the waiting materials
 * @param stillWaiting the names of the materials that found no free slot
 */
public record PackPlan(Project result, List<Change> changes, List<String> stillWaiting) {

    /**
     * One material's old and new number.
     *
     * @param from null if it was waiting
     * @param mergedInto the name of its equal, which replaces it; null if it stays in the project
     */
    public record Change(
            String name,
            @Nullable Integer from,
            int to,
            @Nullable String mergedInto) {

        @Override
        public String toString() {
            return Slots.where(from) + " -> " + to + "  " + name
                    + (mergedInto == null ? "" : " (merged into " + mergedInto + ")");
        }
    }

    public static PackPlan of(Project project, boolean mergeDuplicates, boolean closeGaps) {
        Map<String, NamedMaterial> survivors = mergeDuplicates ? survivors(project) : Map.of();
        Project packed = renumber(merge(project, survivors), closeGaps);
        // A duplicate of a material that found no slot has no number to report, so it keeps waiting too.
        for (NamedMaterial material : Slots.waiting(project)) {
            NamedMaterial survivor = survivors.get(material.name());
            if (survivor != null && Materials.named(packed, survivor.name()).slot() == null) {
                packed = packed.put(material);
            }
        }

        List<Change> changes = new ArrayList<>();
        for (NamedMaterial material : Slots.inOrderThenWaiting(project)) {
            NamedMaterial survivor = survivors.get(material.name());
            String heir = survivor == null ? material.name() : survivor.name();
            Integer to = Materials.named(packed, heir).slot();
            if (to != null && (survivor != null || !Objects.equals(to, material.slot()))) {
                changes.add(new Change(material.name(), material.slot(), to, survivor == null ? null : heir));
            }
        }
        return new PackPlan(packed, List.copyOf(changes), Materials.names(Slots.waiting(packed)));
    }

    /** For each unlocked duplicate, the equal that stays: a locked one, or else the first. */
    private static Map<String, NamedMaterial> survivors(Project project) {
        Map<String, NamedMaterial> survivors = new HashMap<>();
        for (List<NamedMaterial> equals : TableUsage.duplicates(project, Slots.inOrderThenWaiting(project))) {
            NamedMaterial survivor =
                    equals.stream().filter(NamedMaterial::locked).findFirst().orElse(equals.get(0));
            equals.stream()
                    .filter(material -> !material.locked() && !material.equals(survivor))
                    .forEach(material -> survivors.put(material.name(), survivor));
        }
        return survivors;
    }

    private static Project merge(Project project, Map<String, NamedMaterial> survivors) {
        Map<Integer, Integer> newByOld = new HashMap<>();
        for (NamedMaterial material : Slots.inOrder(project)) {
            NamedMaterial survivor = survivors.get(material.name());
            if (survivor != null) {
                newByOld.put(Slots.of(material), Slots.of(survivor));
            }
        }
        return Materials.delete(project, survivors.keySet()).withScene(SceneSlots.renumber(project.scene(), newByOld));
    }

    private static Project renumber(Project project, boolean closeGaps) {
        return fill(closeGaps ? closeGaps(project) : project);
    }

    private static Project closeGaps(Project project) {
        List<NamedMaterial> slotted = Slots.inOrder(project);
        Set<Integer> fixed = awaited(project);
        slotted.stream().filter(NamedMaterial::locked).forEach(material -> fixed.add(Slots.of(material)));
        return deal(
                project,
                slotted.stream().filter(material -> !material.locked()).toList(),
                IntStream.range(0, MaterialTable.SLOTS).filter(slot -> !fixed.contains(slot)));
    }

    private static Project fill(Project project) {
        return deal(project, Slots.waiting(project), Slots.spare(project));
    }

    /** Empty slots that objects refer to. Packing leaves them empty, or an object would take on a chance material. */
    private static Set<Integer> awaited(Project project) {
        Set<Integer> awaited = new HashSet<>(SceneSlots.usedBy(project.scene()));
        Slots.inOrder(project).forEach(material -> awaited.remove(Slots.of(material)));
        return awaited;
    }

    private static Project deal(Project project, List<NamedMaterial> materials, IntStream slots) {
        Map<String, @Nullable Integer> moves = new HashMap<>();
        Iterator<Integer> next = slots.iterator();
        for (NamedMaterial material : materials) {
            if (next.hasNext()) {
                moves.put(material.name(), next.next());
            }
        }
        return Slots.assign(project, moves);
    }
}
