package org.lobesmith.renderer.scene;

import java.util.List;
import org.lobesmith.renderer.image.ByteImage;

/**
 * Gives a part a slot per texel, from an ID map or a metallic mask.
 *
 * @param regions its red channel is an index into {@code slots}
 */
public record SlotMap(ByteImage regions, List<Integer> slots) {
    public static final int MAX_REGIONS = 64;

    public SlotMap {
        slots = List.copyOf(slots);
        if (slots.isEmpty() || slots.size() > MAX_REGIONS) {
            throw new IllegalArgumentException("a slot map has 1 to " + MAX_REGIONS + " regions");
        }
    }
}
