package org.lobesmith.app.importing.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.Strokes;
import org.lobesmith.app.document.table.Materials;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.export.Exporter;
import org.lobesmith.app.export.Tables;
import org.lobesmith.app.export.atlas.LobeTile;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Surface;

class AtlasImportTest {
    private static final Project SMALL = Project.EMPTY
            .put(Lobe.of("Shape", LobePreset.STAR))
            .put(new NamedMaterial("Gold", 7, false, "Shape", Surface.DEFAULT));

    @TempDir
    Path folder;

    @Test
    void restoresEveryMaterialAndLobe() {
        Project restored = roundTrip(Tables.MIXED);
        assertThat(restored.materials()).isEqualTo(Slots.inOrder(Tables.MIXED));
        assertThat(restored.roughness()).isEqualTo(Tables.MIXED.roughness());
        assertThat(restored.lobe("Crescent"))
                .as("a preset keeps its parameters")
                .isEqualTo(Tables.MIXED.lobe("Crescent"));
        assertThat(restored.lobe("Letter").orElseThrow().painting().peak()).isBetween(0.5f, 1f);
    }

    @Test
    void paintingsThatNormaliseAlikeKeepTheirIds() {
        float[] strokes = new float[4 * Painting.TEXELS];
        new Random(1)
                .ints(500, 0, Painting.TEXELS)
                .forEach(texel -> strokes[4 * texel] = strokes[4 * texel + 3] = 0.5f);
        List<Lobe> lobes = List.of(
                image("White", Painting.of((x, y) -> Rgb.WHITE)),
                image("Grey", Painting.of((x, y) -> Rgb.grey(0.5f))),
                image("White again", Painting.of((x, y) -> Rgb.WHITE)),
                image("Black", Painting.BLACK),
                image("GGX as an image", Painting.GGX),
                image("Needle", Painting.of((x, y) -> Rgb.grey((float) Math.exp(-900 * (x * x + y * y))))),
                Lobe.of("Painted", LobePreset.RING).withStrokes(Strokes.copyOf(strokes)));
        Project project = Project.EMPTY.withLobes(lobes);
        for (int slot = 0; slot < lobes.size(); slot++) {
            project = project.put(
                    new NamedMaterial("M" + slot, slot, false, lobes.get(slot).name(), Surface.DEFAULT));
        }
        assertThat(roundTrip(project).lobes()).hasSameSizeAs(lobes);
    }

    @Test
    void aSecondExportOfAnyPaintingRepeatsTheFirst() {
        for (Lobe lobe : Tables.random(0, 24, 1, 5).lobes()) {
            Painting weights = LobeTile.weights(lobe.painting());
            assertThat(LobeTile.weights(LobeTile.painting(weights, 1))).isEqualTo(weights);
        }
    }

    @Test
    void aProjectsOwnAtlasChangesNothing() {
        TableImport again = TableImport.of(export(Tables.MIXED), Tables.MIXED);
        assertThat(again.changes()).isEmpty();
        assertThat(again.result()).isEqualTo(Tables.MIXED);
    }

    @Test
    void theSummaryCountsMaterialsAndLobesApart() {
        Path atlas = export(SMALL.withRoughness(SMALL.roughness().with(5, 0.9f)));

        assertThat(TableImport.of(atlas, Project.EMPTY).summary())
                .isEqualTo("Materials: 1 added. Lobes: 1 added. The roughness table is changed.");
    }

    @Test
    void aLobeOfTheSameNameRepaintsNoOtherMaterial() {
        Project own = Project.EMPTY
                .put(Lobe.of("Shape", LobePreset.RING))
                .put(new NamedMaterial("Mine", 1, false, "Shape", Surface.DEFAULT));
        Project result = TableImport.of(export(SMALL), own).result();
        assertThat(result.table().at(1)).isEqualTo(own.table().at(1));
        assertThat(result.table().at(7)).isEqualTo(SMALL.table().at(7));
        assertThat(TableImport.of(export(SMALL), result).changes())
                .as("importing it again")
                .isEmpty();
    }

    @Test
    void aLockedSlotKeepsItsLobeAndItsRoughness() {
        Path atlas = export(SMALL.withRoughness(SMALL.roughness().with(23, 0.9f).with(5, 0.9f)));
        Project own = Materials.lock(SMALL.put(Lobe.of("Shape", LobePreset.RING)), List.of("Gold"), true);
        TableImport merged = TableImport.of(atlas, own);
        assertThat(merged.result()).isEqualTo(own.withRoughness(own.roughness().with(5, 0.9f)));
        assertThat(merged.changes(Change.Action.SKIP)).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    "format": 1       | "format": 2       | newer Lobesmith
                    "roughnessId": 23 | "roughnessId": 24 | not what materials.png holds
                    "tint": [0.04     | "tint": [0.05     | not what tints.exr holds
                    "lobe": "Shape"   | "lobe": "Other"   | has no "Other"
                    "albedo"          | "albeddo"         | nearest known key is "albedo"
                    "lobeCount": 2    | "lobeCount": 9    | this atlas needs 2048 x 512
                    """)
    void refusesAManifestThatDoesNotFit(String from, String to, String message) throws IOException {
        Path manifest = export(SMALL);
        Files.writeString(manifest, Files.readString(manifest).replace(from, to));
        assertThatThrownBy(() -> TableImport.of(manifest, Project.EMPTY))
                .isInstanceOf(FileException.class)
                .hasMessageContaining(message);
    }

    /** Exports, imports, saves and opens, and checks that exporting again would change no byte. */
    private Project roundTrip(Project project) {
        Path saved = folder.resolve("restored.lobesmith");
        ProjectFile.write(saved, TableImport.of(export(project), Project.EMPTY).result());
        Project restored = ProjectFile.read(saved);
        assertThat(Exporter.plan(restored, Exporter.TARGETS.get(0), folder).changed())
                .isEmpty();
        return restored;
    }

    private Path export(Project project) {
        return Tables.export(project, "atlas", folder).resolve("atlas.json");
    }

    private static Lobe image(String name, Painting painting) {
        return Lobe.of(name, new LobeBase.Image(painting, null));
    }
}
