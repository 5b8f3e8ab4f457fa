package org.lobesmith.app.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.document.ExportSetup;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.Jvm;
import org.lobesmith.app.io.project.ProjectFile;

/** Runs the editor in a process whose EGL finds no driver. */
@EnabledOnOs(OS.LINUX)
class NoOpenGlTest {
    @Test
    void theEditorSaysWhyAndStillEditsSavesAndExports(@TempDir Path folder) throws Exception {
        Path output = folder.resolve("output.txt");
        ProcessBuilder editor = Jvm.running("1g", Session.class, folder)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        // On our display it would take the focus for good, and the next test's menus would close by themselves.
        editor.command().addAll(0, List.of("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24"));
        editor.environment()
                .put(
                        "__EGL_VENDOR_LIBRARY_FILENAMES",
                        folder.resolve("no driver.json").toString());

        int status = editor.start().waitFor();

        assertThat(status).as(Files.readString(output)).isZero();
        assertThat(ProjectFile.read(folder.resolve("work.lobesmith"))
                        .lobes()
                        .get(0)
                        .strokes()
                        .isEmpty())
                .isFalse();
        assertThat(folder.resolve("atlas/lobes.exr")).isNotEmptyFile();
    }

    /** What the user does there. */
    static final class Session extends StudioTestBase {
        public static void main(String[] arguments) throws Exception {
            Session session = new Session();
            session.folder = Path.of(arguments[0]);
            startToolkit();
            session.openEditor();
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
                failure.printStackTrace();
                System.exit(1);
            });
            session.work();
            session.closeEditor();
            System.exit(0);
        }

        @Override
        protected Project startingProject() {
            return SPHERE.withExport(new ExportSetup("atlas", folder.resolve("atlas")));
        }

        private void work() {
            await(
                    "the reason",
                    () -> lookup("#failureReason").queryLabeled().getText().contains("OpenGL"));
            clickOn(".paint-surface");
            await("the dab", () -> editor.document().modifiedProperty().get());
            dialogs.answer(folder.resolve("work.lobesmith"));
            command("Save");
            command("Export");
            await(
                    "the files",
                    () -> Files.exists(folder.resolve("atlas/atlas.json"))
                            && editor.jobs().running().isEmpty());
        }
    }
}
