package org.lobesmith.app.io.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.image.Pictures;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.scene.Environment;

class ProjectFileTest {
    private static final String TYPED = """
            {
              "format": 1,
              "lobes": [{"name": "Plain", "preset": "ggx"}, {"name": "Star", "image": "art/star.png"}],
              "materials": [
                {"slot": 7, "name": "Or é", "lobe": "Star", "albedo": [1, 0.77, 0.34], "tint": [0, 0, 0, 1], "roughnessId": 23},
                {"slot": 8, "name": "Visor", "kind": "transparent", "opacity": 0.3, "lobe": "Plain"}
              ],
              "scene": {
                "camera": {"position": [0, 0, 4], "target": [0, 0, 0], "fovY": 32},
                "environment": {"image": "天空 🎨.hdr"},
                "lights": [{"type": "directional", "direction": [0.4, -0.5, -1], "intensity": 2.5}],
                "objects": [{"mesh": "sphere", "slot": 7}, {"mesh": "art/visor.glb", "slot": 8, "scale": 0.5}]
              }
            }
            """;

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void drawTheLobe() {
        file = folder.resolve("项目 é.lobesmith");
        Pictures.png(folder.resolve("art/star.png"), 0x808080ff);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            roughnessId": 23   | roughnesId": 23     | line 5, materials[0].roughnesId: unknown key "roughnesId"; the nearest known key is "roughnessId"
            "intensity"        | "colour"            | line 11, scene.lights[0].colour: unknown key "colour"; the nearest known key is "color"
            "type"             | "tpye"              | line 11, scene.lights[0].tpye: unknown key "tpye"; the nearest known key is "type"
            "intensity"        | "range"             | line 11, scene.lights[0].range: unknown key "range"
            "roughnessId": 23  | "roughnessId": 64   | line 5, materials[0].roughnessId: expected a whole number from 0 to 63, but found 64
            "slot": 8, "name"  | "slot": 256, "name" | line 6, materials[1].slot: expected a whole number from 0 to 255, but found 256
            "slot": 8, "name"  | "slot": 8.5, "name" | line 6, materials[1].slot: expected a whole number
            "slot": 8, "name"  | "slot": 7, "name"   | line 6, materials[1].slot: slot 7 already holds "Or é"
            "Visor"            | "Or é"              | line 6, materials[1]: two materials are named "Or é"
            "name": "Plain"    | "name": "Star"      | line 3, lobes[1]: two lobes are named "Star"
            "lobe": "Star"     | "lobe": "star"      | line 5, materials[0].lobe: there is no lobe named "star"; the nearest is "Star"
            "opacity": 0.3     | "kind": "skin"      | line 6, materials[1].kind: the key is given twice
            "opacity": 0.3     | "opacity": "0.3"    | line 6, materials[1].opacity: expected a number from 0 to 1, but found "0.3"
            0.77, 0.34         | 0,77, 0,34          | line 5, materials[0].albedo: expected a list of 3 numbers, but found a list of 5
            0.77, 0.34         | 196, 87             | line 5, materials[0].albedo[1]: expected a number from 0 to 1, but found 196
            "transparent"      | "glass"             | line 6, materials[1].kind: expected one of standard, skin, hair, transparent
            "sphere"           | "spere"             | line 12, scene.objects[0].mesh: expected a model's file or one of
            0.4, -0.5, -1      | 0, 0, 0             | line 11, scene.lights[0].direction: a direction cannot be zero
            2.5                | -INF                | line 11, scene.lights[0].intensity: expected a number
            2.5                | 1e999               | line 11, scene.lights[0].intensity: expected a number
            0, 0, 4            | 0, 0, 0             | line 9, scene.camera: a camera's position and target must differ
            "preset": "ggx"    | "pixels": "eJwDAA==" | line 3, lobes[0].pixels: the embedded picture is damaged
            "ggx"              | "ggx", "image": "a" | line 3, lobes[0]: give "preset" or "image", not both
            "format": 1,       | "format": 2, "x": 0, | line 2, format: this is format 2, from a newer Lobesmith
            "format": 1,       | ` `                 | line 1, column 1: a project starts with "format": 1
            "format": 1,       | "format": 1         | line 3, column 3: not valid JSON
            "format": 1,       | // mine             | line 2, column 3: JSON has no comments
            art/visor          | art\\visor          | line 12, column 62: a backslash starts an escape
            """)
    void aMistakeIsNamedWithItsLine(String right, String wrong, String message) throws IOException {
        Files.writeString(file, TYPED.replace(right, wrong));

        assertThatThrownBy(() -> ProjectFile.read(file)).hasMessageStartingWith(file + ": " + message);
    }

    @Test
    void aMissingLobeImageNamesBothFiles() throws IOException {
        Files.writeString(file, TYPED.replace("star.png", "gone.png"));

        assertThatThrownBy(() -> ProjectFile.read(file))
                .hasMessage(file + ": line 3, lobes[1].image: " + folder.resolve("art/gone.png") + ": no such file");
    }

    @Test
    void theWaysThatPeopleSaveAndTypeGiveTheSameProject() throws IOException {
        Project clean = read(TYPED.getBytes(UTF_8));

        for (byte[] variant : List.of(
                ("\ufeff" + TYPED.replace("\n", "\r\n")).getBytes(UTF_8),
                ("\ufeff" + TYPED).getBytes(UTF_16LE),
                TYPED.replace("art/", ".\\\\art\\\\").getBytes(UTF_8),
                TYPED.replace("\"Plain\"}", "\"Plain\",},").getBytes(UTF_8),
                TYPED.replace("0.77", ".77").replace(": 23", ": 23.0").getBytes(UTF_8),
                TYPED.replace("ggx", "GGX").replace("sphere", "Sphere").getBytes(UTF_8))) {
            assertThat(read(variant)).isEqualTo(clean);
        }
        assertThatThrownBy(() -> read(TYPED.getBytes(ISO_8859_1))).hasMessageContainingAll("line 5", "UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
    void noLocaleChangesWhatIsReadOrWritten(String tag) throws IOException {
        Project project = read(TYPED.replace("directional", "DIRECTIONAL").getBytes(UTF_8));
        ProjectFile.write(folder.resolve("usual"), project);
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            ProjectFile.write(folder.resolve("foreign"), ProjectFile.read(file));
        } finally {
            Locale.setDefault(usual);
        }

        assertThat(folder.resolve("foreign")).hasSameBinaryContentAs(folder.resolve("usual"));
    }

    @Test
    void savingElsewhereEmbedsImagesAndKeepsReferencesToMissingFiles() throws IOException {
        Project project = read(TYPED.getBytes(UTF_8));
        Path elsewhere = folder.resolve("other/deep/copy.lobesmith");
        Files.delete(folder.resolve("art/star.png"));

        ProjectFile.write(elsewhere, project);

        assertThat(ProjectFile.read(elsewhere)).isEqualTo(project);
        assertThat(Files.readString(elsewhere)).contains("\"../../art/visor.glb\"", "\"../../天空 🎨.hdr\"");
        assertThat(project.scene().environment().background()).isEqualTo(Environment.Background.SHARP);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no unprivileged links")
    void referencesHoldWhetherAFolderIsReachedThroughALinkOrNot() throws IOException {
        Project project = read(TYPED.getBytes(UTF_8));
        Path real = Files.createDirectories(folder.resolve("a/b/c"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);

        ProjectFile.write(link.resolve("copy.lobesmith"), project);

        assertThat(ProjectFile.read(real.resolve("copy.lobesmith"))).isEqualTo(project);
        assertThat(ProjectFile.read(link.resolve("copy.lobesmith"))).isEqualTo(project);
    }

    @Test
    void oneEditChangesOneLine() throws IOException {
        Project project = read(TYPED.getBytes(UTF_8));
        ProjectFile.write(file, project);
        List<String> before = Files.readAllLines(file);
        NamedMaterial gold = project.materials().get(0);

        ProjectFile.write(
                file, ProjectFile.read(file).put(gold.withSurface(gold.surface().withRoughnessId(0))));

        assertThat(Files.readAllLines(file))
                .hasSameSizeAs(before)
                .filteredOn(line -> !before.contains(line))
                .containsExactly(
                        "    {\"slot\": 7, \"name\": \"Or é\", \"lobe\": \"Star\", \"albedo\": [1, 0.77, 0.34], "
                                + "\"tint\": [0, 0, 0, 1], \"roughnessId\": 0},");
    }

    @Test
    void aDocumentThatWouldNotOpenAgainNeverReplacesTheFile() throws IOException {
        Project project = read(TYPED.getBytes(UTF_8));
        NamedMaterial gold = project.materials().get(0);
        Project broken = project.put(gold.withSurface(gold.surface().withAlbedo(Rgb.grey(Float.NaN))));

        assertThatThrownBy(() -> ProjectFile.write(file, broken)).hasMessageContainingAll("not written", "albedo");
        assertThat(file).content(UTF_8).isEqualTo(TYPED);
    }

    @Test
    void aBareMaterialGetsGgxAndItsKindsTint() throws IOException {
        Project project = read("{\"format\": 1, \"materials\": [{\"slot\": 3, \"kind\": \"skin\"}]}".getBytes(UTF_8));

        assertThat(project.lobes()).containsExactly(Lobe.of("GGX", LobePreset.GGX));
        assertThat(project.material("Slot 3").orElseThrow().surface().tint()).isEqualTo(Tint.SKIN);
    }

    private Project read(byte[] bytes) throws IOException {
        return ProjectFile.read(Files.write(file, bytes));
    }
}
