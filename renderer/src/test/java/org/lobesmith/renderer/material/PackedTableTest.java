package org.lobesmith.renderer.material;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lobesmith.renderer.image.Rgb;

class PackedTableTest {
    private static final List<Painting> PAINTINGS =
            IntStream.range(0, 70).mapToObj(PackedTableTest::painting).toList();

    @ParameterizedTest(name = "{0} lobes and {1} tints take {2} lobe bits")
    @CsvSource({"1,1,4", "16,256,4", "17,1,5", "17,128,5", "32,128,5", "33,1,6", "33,64,6", "64,64,6"})
    void takesTheFirstSplitThatFits(int lobes, int tints, int lobeBits) {
        PackedTable packed = PackedTable.pack(table(lobes, tints));

        assertThat(packed.layout()).isEqualTo(new WordLayout(12 - lobeBits, lobeBits));
        assertThat(packed.overflows()).isFalse();
        assertThat(packed.lobesUsed()).isEqualTo(lobes);
        assertThat(packed.tintsUsed()).isEqualTo(tints);
    }

    @ParameterizedTest(name = "{0} lobes and {1} tints overflow")
    @CsvSource({"17,129", "32,129", "33,65", "64,65", "65,1", "70,256"})
    void anOverflowingTableStillDecodes(int lobes, int tints) {
        MaterialTable table = table(lobes, tints);
        PackedTable packed = PackedTable.pack(table);

        assertThat(packed.overflows()).isTrue();
        assertDecodes(table, packed);
    }

    @Test
    void aWordHasTheDocumentedBits() {
        Map<Integer, Material> slots = new HashMap<>(table(16, 255).slots());
        Surface surface = Surface.DEFAULT.withTint(tint(255)).withRoughnessId(63);
        slots.put(255, new Material(PAINTINGS.get(15), surface.withKind(Kind.HAIR)));

        assertThat(PackedTable.pack(MaterialTable.of(slots)).word(255)).isEqualTo(0b10_1111_11111111_111111);
    }

    @Test
    void equalPaintingsShareAnIdAndTintsOneBitApartDoNot() {
        Tint next = new Tint(Tint.PLASTIC.rgb(), Float.MIN_VALUE);
        PackedTable packed = PackedTable.pack(MaterialTable.of(Map.of(
                0, new Material(painting(3), Surface.DEFAULT),
                1, new Material(painting(3), Surface.DEFAULT.withTint(next)))));

        assertThat(packed.lobesUsed()).isEqualTo(1);
        assertThat(packed.tintsUsed()).isEqualTo(2);
    }

    @Test
    void anEmptySlotGetsThePlaceholderWhereThereIsRoom() {
        PackedTable packed = PackedTable.pack(table(3, 3));
        WordLayout.Ids empty = packed.slots().get(200);

        assertThat(packed.lobes().get(empty.lobeId())).isEqualTo(Material.PLACEHOLDER.lobe());
        assertThat(packed.tints().get(empty.tintId()))
                .isEqualTo(Material.PLACEHOLDER.surface().tint());
    }

    @Test
    void thePlaceholderNeverWidensTheSplit() {
        PackedTable packed = PackedTable.pack(table(64, 64));

        assertThat(packed.overflows()).isFalse();
        assertThat(packed.lobes()).hasSize(64);
        assertThat(packed.tints()).hasSize(64);
    }

    @Property(tries = 150, seed = "18")
    void anyTablePacksWithoutLossOrWaste(
            @ForAll @IntRange(min = 1, max = 70) int lobes,
            @ForAll @IntRange(min = 1, max = 256) int tints,
            @ForAll @IntRange(max = 600) int materials,
            @ForAll long seed) {
        Random random = new Random(seed);
        Map<Integer, Material> slots = new HashMap<>();
        for (int count = 0; count < materials; count++) {
            Surface surface = Surface.DEFAULT
                    .withTint(tint(random.nextInt(tints)))
                    .withRoughnessId(random.nextInt(RoughnessTable.SIZE))
                    .withKind(List.of(Kind.values()).get(random.nextInt(4)));
            slots.put(random.nextInt(256), new Material(PAINTINGS.get(random.nextInt(lobes)), surface));
        }
        MaterialTable table = MaterialTable.of(slots);
        PackedTable packed = PackedTable.pack(table);

        assertDecodes(table, packed);
        assertThat(packed.lobes()).doesNotHaveDuplicates();
        assertThat(packed.tints()).doesNotHaveDuplicates();
        int used = packed.lobesUsed();
        assertThat(packed.overflows())
                .isEqualTo(used > 64 || packed.tintsUsed() > (used <= 16 ? 256 : used <= 32 ? 128 : 64));
        assertThat(PackedTable.pack(MaterialTable.of(Map.copyOf(slots)))).isEqualTo(packed);
    }

    /** Reads each word as an engine would, with shifts and masks of its own. */
    private static void assertDecodes(MaterialTable table, PackedTable packed) {
        int lobeBits = packed.layout().lobeBits();
        int idBits = packed.overflows() ? 22 : 18;
        table.slots().forEach((slot, material) -> {
            int word = packed.word(slot);
            int ids = word & ((1 << idBits) - 1);
            assertThat(ids & 63).isEqualTo(material.surface().roughnessId());
            assertThat(packed.tints().get((ids & ((1 << (idBits - lobeBits)) - 1)) >> 6))
                    .isEqualTo(material.surface().tint());
            assertThat(packed.lobes().get(ids >> (idBits - lobeBits))).isEqualTo(material.lobe());
            assertThat(word >> idBits).isEqualTo(material.surface().kind().code());
        });
    }

    private static MaterialTable table(int lobes, int tints) {
        Map<Integer, Material> slots = new HashMap<>();
        for (int slot = 0; slot < Math.max(lobes, tints); slot++) {
            slots.put(slot, new Material(PAINTINGS.get(slot % lobes), Surface.DEFAULT.withTint(tint(slot % tints))));
        }
        return MaterialTable.of(slots);
    }

    private static Painting painting(int number) {
        return Painting.of((x, y) -> new Rgb(1, number / 100f, 0));
    }

    private static Tint tint(int number) {
        return new Tint(new Rgb(number / 256f, 0.5f, 0), 0);
    }
}
