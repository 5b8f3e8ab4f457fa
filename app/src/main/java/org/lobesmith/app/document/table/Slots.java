package org.lobesmith.app.document.table;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.renderer.material.MaterialTable;

/** The edits that change slot numbers. The scene follows each material, and a locked one refuses to move. */
public final class Slots {
    private Slots() {}

    /** The materials that have a slot, lowest first. */
    public static List<NamedMaterial> inOrder(Project project) {
        return project.materials().stream()
                .filter(material -> material.slot() != null)
                .sorted(Comparator.comparingInt(Slots::of))
                .toList();
    }

    /** The materials that wait in the library. */
    public static List<NamedMaterial> waiting(Project project) {
        return project.materials().stream()
                .filter(material -> material.slot() == null)
                .toList();
    }

    /** Those in slots, lowest first, then those that wait. */
    public static List<NamedMaterial> inOrderThenWaiting(Project project) {
        return Stream.concat(inOrder(project).stream(), waiting(project).stream())
                .toList();
    }

    /** The free slots that no object refers to, lowest first. Filling one changes nothing in the scene. */
    public static IntStream spare(Project project) {
        Set<Integer> inScene = SceneSlots.usedBy(project.scene());
        return project.freeSlots().filter(slot -> !inScene.contains(slot));
    }

    /** Names a material in a message: {@code "Gold" (slot 7)}. */
    public static String label(NamedMaterial material) {
        return "\"" + material.name() + "\"" + (material.slot() == null ? "" : " (slot " + material.slot() + ")");
    }

    /** A slot's number, or "library" for none. */
    public static String where(@Nullable Integer slot) {
        return Objects.toString(slot, "library");
    }

    /**
     * Moves materials to consecutive slots from {@code first}. Those in the way take the slots that were left, so one
     * material swaps with another. Where a waiting material left none, the one in its way goes to wait in the library,
     * and objects on that slot show the newcomer.
     */
    public static Project move(Project project, List<String> names, int first) {
        if (first < 0 || first + names.size() > MaterialTable.SLOTS) {
            throw new EditRefused("There is no room for " + names.size() + " materials from slot " + first + " on.");
        }
        Map<String, @Nullable Integer> moves = new HashMap<>();
        List<Integer> vacated = new ArrayList<>();
        for (int at = 0; at < names.size(); at++) {
            Integer old = Materials.named(project, names.get(at)).slot();
            moves.put(names.get(at), first + at);
            if (old != null && (old < first || old >= first + names.size())) {
                vacated.add(old);
            }
        }
        IntStream.range(first, first + names.size())
                .mapToObj(project::materialIn)
                .flatMap(occupant -> occupant.map(NamedMaterial::name).stream())
                .filter(name -> !names.contains(name))
                .forEach(name -> moves.put(name, vacated.isEmpty() ? null : vacated.remove(0)));
        return assign(project, moves);
    }

    /** Takes materials out of their slots, to wait in the library. Objects keep the numbers, which are now empty. */
    public static Project shelve(Project project, Collection<String> names) {
        Map<String, @Nullable Integer> moves = new HashMap<>();
        names.forEach(name -> moves.put(name, null));
        return assign(project, moves);
    }

    /** Gives each of the materials that waits the lowest free slot. */
    public static Project place(Project project, List<String> names) {
        Project placed = project;
        for (String name : names) {
            NamedMaterial material = Materials.named(project, name);
            if (material.slot() == null) {
                Integer slot = free(placed, 0);
                if (slot == null) {
                    throw new EditRefused("No slot is free for " + label(material) + ".");
                }
                placed = placed.put(material.withSlot(slot));
            }
        }
        return placed;
    }

    /** The first free slot from a number on, wrapping round, or null if the table is full. */
    static @Nullable Integer free(Project project, int from) {
        return project.freeSlots()
                .boxed()
                .min(Comparator.comparingInt(slot -> Math.floorMod(slot - from, MaterialTable.SLOTS)))
                .orElse(null);
    }

    static int of(NamedMaterial slotted) {
        return Objects.requireNonNull(slotted.slot());
    }

    /** Sets the slots of materials by name, all at once. */
    static Project assign(Project project, Map<String, @Nullable Integer> slotByName) {
        Map<Integer, Integer> newByOld = new HashMap<>();
        List<NamedMaterial> materials = new ArrayList<>();
        for (NamedMaterial material : project.materials()) {
            Integer old = material.slot();
            Integer slot = slotByName.getOrDefault(material.name(), old);
            if (!Objects.equals(old, slot)) {
                Materials.requireUnlocked(material);
                if (old != null && slot != null) {
                    newByOld.put(old, slot);
                }
            }
            materials.add(material.withSlot(slot));
        }
        return project.withMaterials(materials).withScene(SceneSlots.renumber(project.scene(), newByOld));
    }
}
