package org.lobesmith.app.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.material.LobePreset;

class RecoveryTest extends StudioTestBase {
    private static final Project WORK = SPHERE.put(Lobe.of("Unsaved 星", LobePreset.STAR));

    @Test
    void untitledWorkIsCopiedUnaskedAndComesBackAtTheNextStart() throws IOException {
        onFx(() -> editor.document().edit("Work", project -> WORK));
        await("the recovery file", () -> !recoveryFiles().isEmpty());
        // What a killed editor leaves: the files as they are now, with no lock on them.
        Path left = Files.copy(recoveryFiles().get(0), folder.resolve("left.lobesmith"));
        command("Undo");
        await("the recovery file to go", () -> recoveryFiles().isEmpty());
        Files.move(left, userFolders().recovery().resolve("left.lobesmith"));

        restart(ScriptedDialogs.CANCEL);
        assertThat(project()).isEqualTo(SPHERE);
        restart("Recover");

        await("the work", () -> editor.document().project().equals(WORK));
        assertThat(fromFx(stage::getTitle)).startsWith("Untitled *");
        assertThat(recoveryFiles()).hasSize(1);

        restart("Discard");
        await("the recovery file to go", () -> recoveryFiles().isEmpty());
    }

    @Test
    void recoveredWorkKeepsItsFileAndStillNoticesAChangeToIt() {
        Path file = folder.resolve("mine.lobesmith");
        dialogs.answer(file);
        command("Save");
        await("the save", () -> editor.document().fileProperty().get().isPresent());
        onFx(() -> editor.document().edit("Work", project -> WORK));
        ProjectFile.write(file, Project.EMPTY);

        restart("Recover");
        await("the work", () -> editor.document().project().equals(WORK));
        assertThat(fromFx(editor.document().fileProperty()::get)).contains(file);
        dialogs.answer(ScriptedDialogs.CANCEL);
        command("Save");

        await("the question", dialogs::allAnswered);
        assertThat(ProjectFile.read(file)).isEqualTo(Project.EMPTY);
    }

    @Test
    void aDamagedCopyIsReportedAndKept() throws IOException {
        Path copy = userFolders().recovery().resolve("cut.lobesmith");
        ProjectFile.write(copy, WORK);
        byte[] half = Arrays.copyOf(Files.readAllBytes(copy), (int) Files.size(copy) / 2);
        Files.write(copy, half);

        restart();

        awaitNotice("damaged");
        assertThat(copy.resolveSibling("cut.lobesmith.damaged")).hasBinaryContent(half);
        assertThat(project()).isEqualTo(SPHERE);
    }

    private void restart(Object... answers) {
        closeEditor();
        openEditor(answers);
        await("the offer", dialogs::allAnswered);
    }
}
