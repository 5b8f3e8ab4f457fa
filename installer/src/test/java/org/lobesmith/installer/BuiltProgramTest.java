package org.lobesmith.installer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the jar and its libraries as the packages hold them. */
class BuiltProgramTest {
    @Test
    void commandsThatStartTogetherOnANewMachineUnpackNothing(@TempDir Path folder, @TempDir Path temporary)
            throws IOException {
        Files.writeString(folder.resolve("a.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        Files.writeString(folder.resolve("a.lobesmith"), """
                {"format": 1, "lobes": [], "materials": [], "scene": {"objects": [{"mesh": "a.obj", "slot": 0}]}}
                """);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = Path.of("../app/target/lobesmith.jar").toAbsolutePath().toString();
        List<String> pictures = List.of("1.png", "2.exr", "3.png", "4.exr");
        List<Process> renders = new ArrayList<>();
        for (String picture : pictures) {
            ProcessBuilder render = new ProcessBuilder(
                    java, "-jar", jar, "render", "a.lobesmith", "-o", picture, "--size", "32x32", "--samples", "1");
            // Unlike an option, this reaches the model reader's process too.
            render.environment().put("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=\"" + temporary + "\"");
            renders.add(
                    render.directory(folder.toFile()).redirectErrorStream(true).start());
        }

        for (Process render : renders) {
            String output = new String(render.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(render.onExit().join().exitValue()).as(output).isZero();
        }
        assertThat(pictures)
                .allSatisfy(picture -> assertThat(folder.resolve(picture)).isNotEmptyFile());
        assertThat(temporary).isEmptyDirectory();
    }
}
