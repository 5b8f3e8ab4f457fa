package org.lobesmith.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final String APP = "org.lobesmith.app.";
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.lobesmith.app");

    @Test
    void dependenciesPointTowardsTheDocument() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("document")
                .definedBy(APP + "document..")
                .layer("paint")
                .definedBy(APP + "paint..")
                .layer("io")
                .definedBy(APP + "io..")
                .layer("export")
                .definedBy(APP + "export..")
                .layer("importing")
                .definedBy(APP + "importing..")
                .layer("cli")
                .definedBy(APP + "cli..")
                .layer("studio")
                .definedBy(APP + "studio..")
                .whereLayer("document")
                .mayNotAccessAnyLayer()
                .whereLayer("paint")
                .mayOnlyAccessLayers("document")
                .whereLayer("io")
                .mayOnlyAccessLayers("document")
                .whereLayer("export")
                .mayOnlyAccessLayers("document", "io")
                .whereLayer("importing")
                .mayOnlyAccessLayers("document", "io", "export")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("studio")
                .mayNotBeAccessedByAnyLayer()
                .check(CLASSES);
    }

    @Test
    void theFilePackagesFormNoCycle() {
        slices().matching(APP + "io.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @ParameterizedTest(name = "only {1} uses {0}")
    @CsvSource({
        "javafx.., studio..",
        "org.lobesmith.ui.., studio..",
        "picocli.., cli..",
        "org.lwjgl.., io..",
        "org.lwjgl.assimp.., io.model.assimp",
        "org.lwjgl.stb.., io.image",
        "org.lwjgl.util.tinyexr.., io.image"
    })
    void eachLibraryStaysInItsPackage(String library, String owner) {
        noClasses()
                .that()
                .resideOutsideOfPackages(APP + owner, "org.lobesmith.app")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }

    @Test
    void openGlStaysBehindTheRenderersFacade() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.lwjgl.opengl..",
                        "org.lobesmith.renderer.gl..",
                        "org.lobesmith.renderer.context..",
                        "org.lobesmith.renderer.pass..")
                .check(CLASSES);
    }

    @Test
    void theDocumentAndThePaintToolsTouchNoFiles() {
        noClasses()
                .that()
                .resideInAnyPackage(APP + "document..", APP + "paint..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Files.class)
                .check(CLASSES);
    }
}
