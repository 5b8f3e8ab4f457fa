package org.lobesmith.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.io.project.ProjectFile;

/** A table's way out and back in, by the command line. */
class ExportCommandTest {
    @TempDir
    Path folder;

    private Path project;
    private String output;

    @BeforeEach
    void writeProject() throws IOException {
        project = Files.writeString(folder.resolve("game.lobesmith"), """
                {"format": 1, "materials": [{"slot": 7, "name": "Gold", "roughnessId": 23}],
                 "export": {"target": "csv", "folder": "sheet"}}
                """);
    }

    @Test
    void anAtlasIsTheDefaultAndStartsANewProject() {
        Path copy = folder.resolve("copy.lobesmith");
        assertThat(run("export", project, "-o", folder.resolve("out"))).isZero();
        assertThat(run("import", folder.resolve("out/atlas.json"), "--into", copy))
                .isZero();
        assertThat(ProjectFile.read(copy).table())
                .isEqualTo(ProjectFile.read(project).table());
    }

    @Test
    void anEditedTableOverwritesAndIsOverwrittenOnlyOnRequest() throws IOException {
        Path table = folder.resolve("sheet/materials.csv");
        assertThat(run("export", project)).isZero();
        Files.writeString(table, Files.readString(table).replace(",23,", ",30,"));

        assertThat(run("export", project)).isOne();
        assertThat(output).contains("materials.csv: edited since the last export");
        assertThat(run("import", table, "--into", project)).isOne();
        assertThat(output).contains("--replace", "change \"Gold\" (slot 7): roughness ID 23 -> 30");
        assertThat(run("export", project, "--replace")).isZero();
        assertThat(table).content().contains(",23,");

        Files.writeString(table, "slot;roughness_id\n7;30\n");
        assertThat(run("import", table, "--into", project, "--replace")).isZero();
        assertThat(ProjectFile.read(project).table().at(7).surface().roughnessId())
                .isEqualTo(30);
    }

    @Test
    void anUnknownTargetOrNoFolderIsBadUsage() throws IOException {
        assertThat(run("export", project, "-o", folder, "--target", "unity")).isEqualTo(2);
        assertThat(output).contains("atlas, threejs, jme, csv");
        Files.writeString(project, "{\"format\": 1}");
        assertThat(run("export", project)).isEqualTo(2);
    }

    @Test
    void anotherTargetNeverTakesOverTheRememberedFolder() {
        assertThat(run("export", project, "--target", "csv")).isZero();
        assertThat(run("export", project, "--target", "atlas")).isEqualTo(2);
        assertThat(output).contains("Missing -o DIR");
        assertThat(folder.resolve("sheet/materials.csv")).exists();
    }

    private int run(Object... arguments) {
        Terminal terminal = Terminal.run(arguments);
        output = terminal.out() + terminal.err();
        return terminal.status();
    }
}
