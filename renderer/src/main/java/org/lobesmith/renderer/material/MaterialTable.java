package org.lobesmith.renderer.material;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The filled slots, by number, and the roughness table that they share. */
public record MaterialTable(Map<Integer, Material> slots, RoughnessTable roughness) {
    public static final int SLOTS = 256;

    public MaterialTable {
        slots = Collections.unmodifiableSortedMap(new TreeMap<>(slots));
        slots.keySet().forEach(slot -> Objects.checkIndex(slot, SLOTS));
    }

    public static MaterialTable of(Map<Integer, Material> slots) {
        return new MaterialTable(slots, RoughnessTable.DEFAULT);
    }

    /** The slot's material, or the placeholder if it is empty. */
    public Material at(int slot) {
        return slots.getOrDefault(slot, Material.PLACEHOLDER);
    }
}
