package org.lobesmith.app.document.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

class TableUsageTest {

    @Test
    void onlyMaterialsInSlotsCount() {
        Project project = Tables.of(0, 1)
                .put(Tables.flatLobe("Red", 0))
                .put(Tables.material("Waiting", null, Surface.DEFAULT.withTint(Tint.METAL))
                        .withLobe("Red"));

        assertThat(TableUsage.of(project).summary()).isEqualTo("2 of 256 slots, 1 of 16 lobes, 1 of 256 tints");
        assertThat(TableUsage.of(project).overflow()).isEmpty();
    }

    @Test
    void findsWhatIsUnusedDuplicateOrMissing() {
        Project project = Materials.duplicate(Tables.of(0, 1), List.of("M1")).put(Tables.flatLobe("Spare", 0));
        TableUsage usage = TableUsage.of(Tables.withSpheres(Lobes.makeUnique(project, "M1 2"), 1, 40));

        assertThat(usage.unusedMaterials()).extracting(NamedMaterial::name).containsExactly("M0", "M1 2");
        assertThat(usage.unusedLobes()).containsExactly("Spare");
        assertThat(usage.duplicates()).hasSize(1);
        assertThat(usage.duplicates().get(0)).extracting(NamedMaterial::name).containsExactly("M1", "M1 2");
        assertThat(usage.emptySlotUses())
                .map(use -> use.index() + " on " + use.slot())
                .containsExactly("1 on 40");
    }

    @ParameterizedTest(name = "{0} lobes and {1} tints need {2} merges")
    @CsvSource({"17,256,1", "20,130,2", "34,70,2", "66,66,4", "40,200,24"})
    void theSuggestedMergesAreFewAndEnough(int lobes, int tints, int merges) {
        Project project = Tables.filled(lobes, tints);
        List<Overflow.Merge> suggested =
                TableUsage.of(project).overflow().orElseThrow().merges();
        for (Overflow.Merge merge : suggested) {
            project = merge.applyTo(project);
        }

        assertThat(suggested).hasSize(merges);
        assertThat(TableUsage.of(project).overflow()).isEmpty();
    }

    @Test
    void overflowNamesTheClosestLobesAndSparesLockedSlots() {
        Project project = Tables.filled(17, 256).put(Tables.flatLobe("L9", 0.0301f));

        assertThat(message(project)).contains("17 lobes and 256 tints", "lobe \"L9\" into \"L3\"");
        assertThat(message(Materials.lock(project, List.of("M9"), true))).contains("lobe \"L3\" into \"L9\"");
    }

    @Test
    void eachSplitThatCanBeReachedIsOffered() {
        Project project = Tables.filled(17, 133);
        List<Overflow.Way> ways =
                TableUsage.of(project).overflow().orElseThrow().ways();

        assertThat(ways.subList(0, 2)).map(way -> way.merges().size()).containsExactly(1, 5);
        for (Overflow.Way way : ways) {
            Project merged = project;
            for (Overflow.Merge merge : way.merges()) {
                merged = merge.applyTo(merged);
            }
            assertThat(TableUsage.of(merged).overflow()).isEmpty();
        }
    }

    @Test
    void tintsAreMergedWhereEveryLobeIsLocked() {
        Project project = Tables.filled(17, 133);
        Project locked =
                Materials.lock(project, Materials.names(project.materials().subList(0, 17)), true);

        assertThat(TableUsage.of(locked).overflow().orElseThrow().merges())
                .hasSize(5)
                .allMatch(merge -> merge.field() == MaterialField.TINT);
    }

    @Test
    void overflowNamesTheClosestTints() {
        Tint nearSlot7 = new Tint(Rgb.grey(7.01f / 256), 0);
        Project project = Materials.edit(
                Tables.filled(32, 129),
                List.of("M100"),
                material -> material.withSurface(material.surface().withTint(nearSlot7)));

        assertThat(message(project)).contains("the tint of \"M100\" (slot 100) into that of \"M7\" (slot 7)");
    }

    private static String message(Project project) {
        return TableUsage.of(project).overflow().orElseThrow().message();
    }
}
