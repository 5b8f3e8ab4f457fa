package org.lobesmith.app.io.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.export.ExportPlan;
import org.lobesmith.app.export.Exporter;
import org.lobesmith.app.export.Tables;
import org.lobesmith.app.importing.Import;
import org.lobesmith.app.importing.Importer;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.io.assets.LoadedScene;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Maps;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The side files of {@link FormatOneTest}'s project, and what release 1.0 exported from it. Never edit these either. */
class FormatOneFilesTest {
    static final Path PROJECT = Path.of("src/test/resources/org/lobesmith/app/io/project/format-1/format-1.lobesmith")
            .toAbsolutePath();
    private static final Path ATLAS = PROJECT.resolveSibling("atlas");

    private final Project project = ProjectFile.read(PROJECT);

    @Test
    void theModelMapsAndSkyLoadAsTheProjectSays() {
        SceneSetup setup = project.scene();
        LoadedScene loaded = new Assets()
                .load(setup.withObjects(List.of(setup.objects().get(0).withVisible(true))), Progress.IGNORED)
                .requireWhole();
        Instance hero = loaded.scene().instances().get(0);
        Maps maps = hero.maps();

        assertThat(loaded.notices()).isEmpty();
        assertThat(hero.transform().scale().y())
                .as("1.8 m over a side of 2, times 2")
                .isEqualTo(1.8f);
        assertThat(maps.albedo().rgba()).containsExactly(4, 5, 6, -1, 1, 2, 3, -1);
        assertThat(maps.normal().rgba()).startsWith(14, 15, 16);
        assertThat(maps.roughness().rgba()).startsWith(24, 25, 26);
        assertThat(maps.occlusion().rgba()).startsWith(34, 35, 36);
        assertThat(maps.slots().slots()).containsExactly(128, 0);
        assertThat(maps.slots().regions().rgba()).containsExactly(1, 0, 0, 0, 0, 0, 0, 0);
        assertThat(loaded.scene().environment().panorama().rgb(0, 0)).isEqualTo(new Rgb(4, 2, 1));
    }

    @Test
    void theAtlasImportsWhole() {
        Project restored = imported(ATLAS.resolve("atlas.json"));

        assertThat(restored.materials()).isEqualTo(Slots.inOrder(project));
        assertThat(restored.roughness()).isEqualTo(project.roughness());
        assertThat(restored.lobe("Curve")).isEqualTo(project.lobe("Curve"));
        for (NamedMaterial material : restored.materials()) {
            assertAlike(
                    restored.resolve(material).lobe().weights(),
                    project.resolve(material).lobe().weights());
        }
    }

    @Test
    void theCsvTableRestoresItsColumns() {
        NamedMaterial brushed = project.materialIn(0).orElseThrow();
        Project restored = imported(PROJECT.resolveSibling("csv/materials.csv"));

        assertThat(restored.materials()).extracting(NamedMaterial::slot).containsExactly(0, 127, 128, 255);
        assertThat(restored.materialIn(0))
                .contains(brushed.withLocked(false)
                        .withSurface(brushed.surface()
                                .withOrientation(Orientation.UPRIGHT)
                                .withAngleDegrees(0)));
    }

    /** Compression may change, and the manifest may grow, but a decoder must find the same values in the same places. */
    @Test
    void anExportStillHoldsTheSameValues(@TempDir Path folder) {
        Tables.export(project, "atlas", folder);

        assertThat(Images.readBytes(folder.resolve("materials.png")).rgba())
                .isEqualTo(Images.readBytes(ATLAS.resolve("materials.png")).rgba());
        for (String table : List.of("tints.exr", "roughness.exr", "lobes.exr", "masking.exr")) {
            assertAlike(
                    Images.readLinear(folder.resolve(table)).rgba(),
                    Images.readLinear(ATLAS.resolve(table)).rgba());
        }
        JsonMapper json = new JsonMapper();
        assertHolds(json.readTree(folder.resolve("atlas.json")), json.readTree(ATLAS.resolve("atlas.json")));
        assertThat(Tables.export(project, "csv", folder).resolve("materials.csv"))
                .hasSameBinaryContentAs(PROJECT.resolveSibling("csv/materials.csv"));
    }

    @Test
    void anExportKnowsTheEarlierOneAsItsOwn() {
        ExportPlan plan = Exporter.plan(project, Exporter.target("csv").orElseThrow(), ATLAS);

        assertThat(plan.stale()).contains("atlas.json", "materials.png", "lobes.exr");
    }

    private static Project imported(Path file) {
        return Importer.read(file, new Assets(), Progress.IGNORED)
                .applyTo(Project.EMPTY, Import.OnClash.REFUSE)
                .project();
    }

    private static void assertAlike(float[] now, float[] released) {
        assertThat(now).hasSameSizeAs(released);
        assertThat(IntStream.range(0, now.length)
                        .mapToDouble(at -> Math.abs(now[at] - released[at]) / Math.max(1, released[at]))
                        .max()
                        .orElseThrow())
                .isLessThan(1e-5);
    }

    private static void assertHolds(JsonNode now, JsonNode released) {
        if (released.isObject()) {
            released.properties().forEach(member -> assertHolds(now.required(member.getKey()), member.getValue()));
        } else if (released.isArray()) {
            assertThat(now.size()).isEqualTo(released.size());
            IntStream.range(0, now.size()).forEach(at -> assertHolds(now.get(at), released.get(at)));
        } else {
            assertThat(now).isEqualTo(released);
        }
    }
}
