package org.lobesmith.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lobesmith.renderer.frame.RenderException;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.ShaderSource;
import org.lobesmith.renderer.gl.Texture;

/** Rules that keep the library small, layered, and within what macOS runs. Mesa would allow more. */
class PortabilityTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.lobesmith.renderer");

    @Test
    void packagesHaveNoCycles() {
        SlicesRuleDefinition.slices()
                .matching("org.lobesmith.renderer.(*)..")
                .should()
                .beFreeOfCycles()
                .check(CLASSES);
    }

    @Test
    void valuesAndMathsNeedNoOpenGl() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideOutsideOfPackages("org.lobesmith.renderer", "..context", "..gl", "..gpu", "..pass")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl.opengl..", "..renderer.gl", "..renderer.gpu")
                .check(CLASSES);
    }

    @Test
    void onlyOpenGl41CoreIsCalled() {
        ArchRuleDefinition.noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("org\\.lwjgl\\.opengl\\.(GL4[2-6]C?|GL\\d\\d|ARB.*)")
                .check(CLASSES);
    }

    /** Drivers differ in which unused samplers they drop, so this counts all that a shader's text reads. */
    @Test
    void noShaderCanPassSixteenSamplers() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/org/lobesmith/renderer/shaders/pass"))) {
            assertThat(files.map(file -> "pass/" + file.getFileName()))
                    .isNotEmpty()
                    .allSatisfy(shader -> assertThat(samplersReachedFromMain(ShaderSource.read(shader)))
                            .as(shader)
                            .hasSizeLessThanOrEqualTo(16));
        }
    }

    private static List<String> samplersReachedFromMain(String source) {
        Map<String, String> bodies = new HashMap<>();
        Pattern.compile("(?ms)^\\S+ (\\w+)\\([^\\n]*\\{$(.*?)^}")
                .matcher(source)
                .results()
                .forEach(function -> bodies.merge(function.group(1), function.group(2), String::concat));
        Set<String> reached = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of("main"));
        while (!pending.isEmpty()) {
            Pattern.compile("\\w+")
                    .matcher(bodies.getOrDefault(pending.pop(), ""))
                    .results()
                    .map(word -> word.group())
                    .filter(reached::add)
                    .forEach(pending::push);
        }
        return Pattern.compile("uniform u?sampler\\w+ (\\w+)")
                .matcher(source)
                .results()
                .map(sampler -> sampler.group(1))
                .filter(reached::contains)
                .toList();
    }

    @Test
    void aShaderFailureIsReportedWithTheDriversLog() {
        assertThatThrownBy(() -> Stage.THREAD.call(renderer -> new Program(
                        "broken", "#version 410 core\nvoid main() {}", "#version 410 core\nvoid main() { nothing; }")))
                .isInstanceOf(RenderException.class)
                .hasMessageContainingAll("broken", "nothing");
    }

    @Test
    void aTextureThatCannotBeHeldIsReported() {
        assertThatThrownBy(() -> Stage.THREAD.call(renderer -> {
                    try (Texture texture = Texture.flat(Format.RGBA32F)) {
                        return texture.resize(1 << 20, 1 << 20);
                    }
                }))
                .isInstanceOf(RenderException.class)
                .hasMessageContaining("limit");
    }
}
