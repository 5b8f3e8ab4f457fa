package org.lobesmith.renderer.material;

import java.util.List;

/** Where a slot's IDs lie in its word: from the low end, roughness, tint, lobe and kind. */
public record WordLayout(int tintBits, int lobeBits) {
    public static final int ROUGHNESS_BITS = 6;

    /** The splits of Bungie's 18 bits, in the order that the packer tries them. */
    public static final List<WordLayout> EXPORTABLE =
            List.of(new WordLayout(8, 4), new WordLayout(7, 5), new WordLayout(6, 6));

    /** Holds any table, so that one that overflows still previews. */
    public static final WordLayout WIDE = new WordLayout(8, 8);

    /** The IDs in one word. */
    public record Ids(int roughnessId, int tintId, int lobeId, Kind kind) {}

    public int lobeCapacity() {
        return 1 << lobeBits;
    }

    public int tintCapacity() {
        return 1 << tintBits;
    }

    public boolean holds(int lobes, int tints) {
        return lobes <= lobeCapacity() && tints <= tintCapacity();
    }

    public int lobeShift() {
        return ROUGHNESS_BITS + tintBits;
    }

    public int kindShift() {
        return lobeShift() + lobeBits;
    }

    public int encode(Ids ids) {
        return ids.roughnessId()
                | ids.tintId() << ROUGHNESS_BITS
                | ids.lobeId() << lobeShift()
                | ids.kind().code() << kindShift();
    }
}
