package org.lobesmith.renderer.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Objects;
import org.lobesmith.renderer.material.MaterialTable;

/** One part, placed in the world with a slot. */
@RecordBuilder
public record Instance(Geometry geometry, Maps maps, Transform transform, int slot) implements InstanceBuilder.With {

    public Instance {
        Objects.checkIndex(slot, MaterialTable.SLOTS);
    }

    public static Instance of(Geometry geometry, int slot) {
        return new Instance(geometry, Maps.NONE, Transform.IDENTITY, slot);
    }

    /** The slots that it can show: its slot map's, or else its own. */
    public List<Integer> slots() {
        SlotMap map = maps.slots();
        return map == null ? List.of(slot) : map.slots();
    }

    public Box bounds() {
        return geometry.bounds().transformed(transform.matrix());
    }
}
