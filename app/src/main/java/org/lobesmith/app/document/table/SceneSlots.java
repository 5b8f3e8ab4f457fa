package org.lobesmith.app.document.table;

import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.PartSetup;
import org.lobesmith.app.document.PartSetup.IdMap;
import org.lobesmith.app.document.PartSetup.IdRegion;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;

/** Finds and rewrites the slot numbers that a scene refers to. */
public final class SceneSlots {
    private SceneSlots() {}

    /** The slots that any object refers to, hidden ones included. */
    public static Set<Integer> usedBy(SceneSetup scene) {
        return scene.objects().stream()
                .flatMap(object -> usedBy(object).stream())
                .collect(Collectors.toSet());
    }

    /** The slots of an object, its parts and their ID maps. */
    public static SortedSet<Integer> usedBy(SceneObject object) {
        SortedSet<Integer> used = new TreeSet<>();
        renumber(object, slot -> {
            used.add(slot);
            return slot;
        });
        return used;
    }

    /** Points every reference to an old number at its new one, all at once, so that swaps work. */
    public static SceneSetup renumber(SceneSetup scene, Map<Integer, Integer> newByOld) {
        return scene.withObjects(scene.objects().stream()
                .map(object -> renumber(object, slot -> newByOld.getOrDefault(slot, slot)))
                .toList());
    }

    private static SceneObject renumber(SceneObject object, IntUnaryOperator change) {
        return object.withSlot(change.applyAsInt(object.slot()))
                .withParts(object.parts().entrySet().stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, part -> renumber(part.getValue(), change))));
    }

    private static PartSetup renumber(PartSetup part, IntUnaryOperator change) {
        IdMap map = part.idMap();
        return part.withSlot(renumber(part.slot(), change))
                .withMetalSlot(renumber(part.metalSlot(), change))
                .withIdMap(map == null ? null : renumber(map, change));
    }

    private static IdMap renumber(IdMap map, IntUnaryOperator change) {
        return new IdMap(
                map.image(),
                map.regions().stream()
                        .map(region -> new IdRegion(region.colour(), change.applyAsInt(region.slot())))
                        .toList());
    }

    private static @Nullable Integer renumber(@Nullable Integer slot, IntUnaryOperator change) {
        return slot == null ? null : change.applyAsInt(slot);
    }
}
