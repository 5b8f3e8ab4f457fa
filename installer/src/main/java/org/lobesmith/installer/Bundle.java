package org.lobesmith.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What every system's package holds: the jars, samples, manual and licences, and a Java runtime cut down to fit. */
record Bundle(Path root, String version) {
    /** JavaFX needs the desktop module, FXML the scripting one, and LWJGL the unsupported one. */
    static final List<String> MODULES =
            List.of("java.base", "java.desktop", "java.logging", "java.scripting", "java.xml", "jdk.unsupported");

    Path installer(String file) {
        return root.resolve("installer").resolve(file);
    }

    Path work(String name) {
        return installer("target/work").resolve(name);
    }

    Path packages() {
        return installer("target/packages");
    }

    /** The folder that becomes {@code app} in the installation. */
    Path input() {
        return work("input");
    }

    void gather() throws IOException {
        Tools.copy(root.resolve("app/target/lobesmith.jar"), input().resolve("lobesmith.jar"));
        Tools.copy(root.resolve("app/target/lib"), input().resolve("lib"));
        Tools.copy(
                root.resolve("sample-materials/src/main/resources/org/lobesmith/samples"), input().resolve("samples"));
        Tools.copy(root.resolve("docs"), input().resolve("docs"));
        Tools.copy(installer("licences"), input().resolve("licences"));
        Tools.copy(installer("jvm.options"), input().resolve("jvm.options"));
    }

    /** The runtime keeps its {@code java}, because models are read in a child process. */
    void linkRuntime() throws IOException, InterruptedException {
        Tools.jdk(
                "jlink",
                List.of("--add-modules", String.join(",", MODULES), "--output", work("runtime")),
                List.of("--strip-debug", "--no-header-files", "--no-man-pages"));
        Tools.run(work("runtime/bin/java"), "-XX:+UseSerialGC", "-Xshare:dump");
    }

    /** The options that name the product. */
    List<Object> identity() {
        return List.of(
                "--app-version", version,
                "--vendor", "Lobesmith",
                "--description", "Paint specular highlights and pack them into a material table");
    }

    /** The options that build the application from the input and the runtime. */
    List<Object> application(String name, String icon) throws IOException {
        List<Object> options = new ArrayList<>(identity());
        options.addAll(List.of("--name", name, "--icon", installer("icon").resolve(icon)));
        options.addAll(List.of("--input", input(), "--main-jar", "lobesmith.jar", "--runtime-image", work("runtime")));
        for (String line : Files.readAllLines(installer("jvm.options"))) {
            if (line.startsWith("-")) {
                options.addAll(List.of("--java-options", line));
            }
        }
        return options;
    }

    /** The options that open {@code .lobesmith} files with the application, on Windows and macOS. */
    List<Object> association() throws IOException {
        Path file = Files.writeString(work("association.properties"), """
                extension=lobesmith
                mime-type=application/x-lobesmith
                description=Lobesmith project
                """);
        return List.of("--file-associations", file);
    }
}
