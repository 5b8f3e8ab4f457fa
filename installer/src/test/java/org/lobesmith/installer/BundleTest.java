package org.lobesmith.installer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Keeps the packages in step with the application, without building one. */
class BundleTest {
    private static final Bundle BUNDLE =
            new Bundle(Path.of("..").toAbsolutePath().normalize(), "1.0.0");

    @Test
    void everyLibraryHasANotice() throws IOException {
        String notices = Files.readString(BUNDLE.installer("licences/NOTICES.md"));
        List<String> families = Tools.list(BUNDLE.root().resolve("app/target/lib")).stream()
                .filter(Files::isRegularFile)
                .map(jar -> jar.getFileName().toString().replaceFirst("-.*", ""))
                .filter(family -> !family.equals("lobesmith"))
                .toList();
        assertThat(families)
                .isNotEmpty()
                .allSatisfy(family -> assertThat(notices).contains("`" + family + "`"));
    }

    @Test
    void theRuntimeHasEveryModuleThatOurOwnCodeUses() throws IOException {
        List<Path> classes = List.of("app", "renderer", "ui-fxml").stream()
                .map(module -> BUNDLE.root().resolve(module).resolve("target/classes"))
                .toList();
        String used = Tools.jdk("jdeps", "--print-module-deps", "--ignore-missing-deps", classes);
        assertThat(used.split(",")).isSubsetOf(Bundle.MODULES);
    }
}
