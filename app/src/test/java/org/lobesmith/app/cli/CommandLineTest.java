package org.lobesmith.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lobesmith.app.cli.Terminal.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.image.Pictures;
import org.lobesmith.app.io.model.Gltf;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.app.io.project.ProjectPaths;

class CommandLineTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "render", "export", "import", "check", "collect", "bench"})
    void helpAndVersionWorkEverywhere(String command) {
        Terminal help = run((Object[]) (command + " --help").strip().split(" ", -1));
        Terminal version = run((Object[]) (command + " --version").strip().split(" ", -1));

        assertThat(help.status()).isZero();
        assertThat(help.out()).startsWith(("Usage: lobesmith " + command).strip());
        assertThat(version.status()).isZero();
        assertThat(version.out()).startsWith("Lobesmith ");
        assertThat(help.opened()).isEmpty();
    }

    @Test
    void noCommandOpensTheEditor() {
        assertThat(run().opened()).containsExactly((Path) null);
        assertThat(run("a.lobesmith").opened())
                .containsExactly(Path.of("a.lobesmith").toAbsolutePath());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            render a                          | --output
            render a -o b.jpg                 | .png or .exr
            render a -o b.png --size 9000x10  | limit of 1 to 8192
            render a -o b.png --size big      | such as 1920x1080
            render a -o b.png --samples 0     | from 1 to
            render a -o b.png --view normals  | specular-color
            render a -o b.png --time NaN      | such as 2.5
            bench a --particles half          | low, full
            rendr a -o b.png                  | the nearest command is render
            chekc                             | the nearest command is check
            """)
    void badUsageIsOneLineAndStatusTwo(String line, String message) {
        Terminal terminal = run((Object[]) line.split(" ", -1));

        assertThat(terminal.status()).isEqualTo(2);
        assertThat(terminal.err()).hasLineCount(1).contains(message);
        assertThat(terminal.opened()).isEmpty();
    }

    @Test
    void badInputIsOneLineAndStatusOneAndChangesNothing() throws IOException {
        Path project = project("'scene': {'objects': [{'mesh': 'cut.obj'}]}");
        byte[] before = Files.readAllBytes(project);
        Path model = Files.writeString(folder.resolve("cut.obj"), "v 0 0 0\nv 1 0");
        Path picture = Files.writeString(folder.resolve("out.png"), "old");

        for (Terminal terminal : new Terminal[] {
            run("check", project), run("render", project, "-o", picture), run("import", model, "--into", project)
        }) {
            assertThat(terminal.status()).isEqualTo(1);
            assertThat(terminal.err()).hasLineCount(1).startsWith("lobesmith: " + model + ": byte 13: ");
            assertThat(terminal.out()).isEmpty();
        }
        assertThat(project).hasBinaryContent(before);
        assertThat(picture).hasContent("old");
    }

    @Test
    void checkReportsUsageAndEmptySlots() throws IOException {
        Terminal terminal = run(
                "check", project("'materials': [{'slot': 1}], 'scene': {'objects': [{'mesh': 'cube', 'slot': 9}]}"));

        assertThat(terminal.status()).isZero();
        assertThat(terminal.out()).contains("1 of 256 slots, 1 of 16 lobes, 1 of 256 tints", "uses empty slot 9");
    }

    @Test
    void overflowFailsCheckButNotImport() throws IOException {
        Path project = project("'lobes': "
                + IntStream.range(0, 17)
                        .mapToObj(at -> "{'name': '" + at + "', 'profile': [[0, 1], [1, " + at + "]]}")
                        .toList()
                + ", 'materials': "
                + IntStream.range(0, 129)
                        .mapToObj(at ->
                                "{'slot': " + at + ", 'lobe': '" + at % 17 + "', 'tint': [0, 0, 0, " + at / 200f + "]}")
                        .toList());

        assertThat(run("check", project).status()).isEqualTo(1);
        assertThat(run("import", Pictures.png(folder.resolve("a.png"), -1), "--into", project)
                        .status())
                .isZero();
    }

    @Test
    void importCreatesAProjectOfOnlyTheImportAndOverwritesOnlyWhenAsked() {
        Path image = Pictures.png(folder.resolve("星 é.PNG"), 0xff0000ff);
        Path file = folder.resolve("new/a.lobesmith");
        assertThat(run("import", image, "--into", file, "--dry-run").out()).contains("星 é");
        assertThat(file).doesNotExist();

        run("import", image, "--into", file);
        Project first = ProjectFile.read(file);
        Pictures.png(image, 0x00ff00ff);

        assertThat(first.withLobes(Project.EMPTY.lobes())).isEqualTo(Project.EMPTY);
        assertThat(first.lobes()).extracting(Lobe::name).containsExactly("星 é");
        assertThat(run("import", image, "--into", file).status()).isEqualTo(1);
        assertThat(ProjectFile.read(file)).isEqualTo(first);
        assertThat(run("import", image, "--into", file, "--replace").status()).isZero();
        assertThat(ProjectFile.read(file).lobes().get(0).painting().sample(0, 0).g())
                .isEqualTo(1);
    }

    @Test
    void theLobeOfALockedSlotIsNeverReplaced() throws IOException {
        Path project = project("'lobes': [{'name': 'a'}], 'materials': [{'slot': 1, 'lobe': 'a', 'locked': true}]");

        Terminal terminal = run("import", Pictures.png(folder.resolve("a.png"), -1), "--into", project, "--replace");

        assertThat(terminal.status()).isEqualTo(1);
        assertThat(terminal.err()).contains("locked");
    }

    @Test
    void aCollectedProjectIsWholeOnceTheOriginalsAreGone() throws IOException {
        Pictures.png(folder.resolve("art/shared/paint.png"), -1);
        Pictures.png(folder.resolve("art/a/map.png"), 1);
        Pictures.png(folder.resolve("art/b/map.png"), 2);
        Gltf.withMaterials(
                folder.resolve("art/crate/crate.gltf"),
                "'textures': [{'source': 0}], 'images': [{'uri': '../shared/paint.png'}], ",
                "{'name': 'm', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}");
        Path project = project("'scene': {'objects': [{'mesh': 'art/crate/crate.gltf', "
                + "'parts': {'m': {'normalMap': 'art/a/map.png', 'occlusionMap': 'art/b/map.png'}}}]}");

        assertThat(run("collect", project, "-o", folder.resolve("parcel")).status())
                .isZero();
        assertThat(run("collect", project, "-o", folder.resolve("parcel")).err())
                .contains("--replace");
        Files.move(folder.resolve("art"), folder.resolve("gone"));
        Path copy = Files.move(folder.resolve("parcel"), folder.resolve("delivered"))
                .resolve("a.lobesmith");

        assertThat(run("check", copy).err()).isEmpty();
        assertThat(ProjectPaths.of(ProjectFile.read(copy))).hasSize(3);
    }

    private Path project(String members) throws IOException {
        return Files.writeString(folder.resolve("a.lobesmith"), ("{'format': 1, " + members + "}").replace('\'', '"'));
    }
}
