package org.lobesmith.renderer.material;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lobesmith.renderer.material.WordLayout.Ids;

/**
 * A table as a GPU holds it: a word per slot, and the lobes and tints that the words point to. Equal values share an
 * ID, and IDs count up in slot order, so the same table always packs alike.
 *
 * @param slots the IDs of all 256 slots, empty ones included
 * @param lobesUsed the distinct lobes of filled slots; {@code lobes} may hold one more, for the placeholder
 * @param tintsUsed likewise for tints
 */
public record PackedTable(
        WordLayout layout, List<Ids> slots, List<Painting> lobes, List<Tint> tints, int lobesUsed, int tintsUsed) {

    public static PackedTable pack(MaterialTable table) {
        Map<Painting, Integer> lobeIds = new LinkedHashMap<>();
        Map<Tint, Integer> tintIds = new LinkedHashMap<>();
        for (Material material : table.slots().values()) {
            lobeIds.putIfAbsent(material.lobe(), lobeIds.size());
            tintIds.putIfAbsent(material.surface().tint(), tintIds.size());
        }
        int lobesUsed = lobeIds.size();
        int tintsUsed = tintIds.size();
        WordLayout layout = WordLayout.EXPORTABLE.stream()
                .filter(split -> split.holds(lobesUsed, tintsUsed))
                .findFirst()
                .orElse(WordLayout.WIDE);

        // The placeholder takes IDs of its own only where they are spare, and otherwise borrows ID 0.
        if (table.slots().size() < MaterialTable.SLOTS) {
            if (lobesUsed < layout.lobeCapacity()) {
                lobeIds.putIfAbsent(Material.PLACEHOLDER.lobe(), lobesUsed);
            }
            if (tintsUsed < layout.tintCapacity()) {
                tintIds.putIfAbsent(Material.PLACEHOLDER.surface().tint(), tintsUsed);
            }
        }
        List<Ids> slots = IntStream.range(0, MaterialTable.SLOTS)
                .mapToObj(table::at)
                .map(material -> new Ids(
                        material.surface().roughnessId(),
                        tintIds.getOrDefault(material.surface().tint(), 0),
                        lobeIds.getOrDefault(material.lobe(), 0),
                        material.surface().kind()))
                .toList();
        return new PackedTable(
                layout, slots, List.copyOf(lobeIds.keySet()), List.copyOf(tintIds.keySet()), lobesUsed, tintsUsed);
    }

    /** Whether the table needs more than 18 bits, and so cannot be exported. */
    public boolean overflows() {
        return layout.equals(WordLayout.WIDE);
    }

    public int word(int slot) {
        return layout.encode(slots.get(slot));
    }
}
