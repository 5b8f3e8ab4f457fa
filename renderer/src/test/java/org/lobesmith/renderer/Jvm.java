package org.lobesmith.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Starts a class or a source file in a JVM of its own, on the tests' class path. */
final class Jvm {
    private Jvm() {}

    static ProcessBuilder running(String main) {
        return new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                main);
    }

    static void assertSucceeds(ProcessBuilder program) throws IOException, InterruptedException {
        Process java = program.redirectErrorStream(true).start();
        String output = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(java.waitFor()).as(output).isZero();
    }
}
