package org.lobesmith.app.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lobesmith.app.studio.ScriptedDialogs.CANCEL;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.material.LobePreset;

/** Every way of leaving a project, with every answer. */
class UnsavedWorkTest extends StudioTestBase {
    private int edits;

    @Test
    void cancellingAtAnyPointKeepsTheWorkAndWritesNothing() throws IOException {
        Path other = write("other.lobesmith", Project.EMPTY);
        String otherText = Files.readString(other);
        Project work = edit();

        for (Consumer<Object[]> leave : waysToLeave(other)) {
            leave.accept(new Object[] {CANCEL});
            leave.accept(new Object[] {"Save", CANCEL});

            assertThat(project()).isEqualTo(work);
            assertThat(fromFx(stage::isShowing)).isTrue();
            assertThat(fromFx(stage::getTitle)).startsWith("Untitled *");
        }
        assertThat(other).hasContent(otherText);
    }

    @Test
    void aFailedSaveSaysSoAndGoesNoFurther() throws IOException {
        Path other = write("other.lobesmith", Project.EMPTY);
        Path blocked = Files.writeString(folder.resolve("a file"), "").resolve("work.lobesmith");
        Project work = edit();

        for (Consumer<Object[]> leave : waysToLeave(other)) {
            leave.accept(new Object[] {"Save", blocked});

            await("the error", () -> !dialogs.errors().isEmpty());
            assertThat(dialogs.errors().remove(0)).contains("not saved", "work.lobesmith");
            assertThat(project()).isEqualTo(work);
            assertThat(fromFx(stage::isShowing)).isTrue();
        }
    }

    @Test
    void savingWritesTheProjectBeingLeftAndDiscardingWritesNothing() throws IOException {
        Path first = folder.resolve("材质 é 🎨.lobesmith");
        Path second = write("second.lobesmith", SPHERE);
        String secondText = Files.readString(second);

        Project work = edit();
        run("Open…", second, "Save", first);
        awaitFile(second);
        assertThat(ProjectFile.read(first)).isEqualTo(work);

        edit();
        run("Open…", first, "Discard");
        awaitFile(first);
        assertThat(project()).isEqualTo(work);

        Project more = edit();
        run("New", "Save");
        awaitFile(null);
        assertThat(ProjectFile.read(first)).isEqualTo(more);

        edit();
        run("New", "Discard");
        await("a fresh project", () -> !editor.document().modifiedProperty().get());
        assertThat(second).hasContent(secondText);
        assertThat(fromFx(() ->
                        editor.settings().get("recent").orElseThrow().lines().toList()))
                .containsExactly(first.toString(), second.toString());
    }

    @ParameterizedTest
    @CsvSource({"Quit, Save", "Quit, Discard", "close, Save", "close, Discard"})
    void leavingForGoodSavesOnlyIfAskedAndLeavesNoRecoveryFile(String way, String answer) {
        Path file = write("work.lobesmith", SPHERE);
        run("Open…", file);
        awaitFile(file);
        Project work = edit();

        dialogs.answer(answer);
        if (way.equals("Quit")) {
            command("Quit");
        } else {
            closeWindow();
        }

        await("the editor to close", () -> studio.closed().isDone());
        assertThat(ProjectFile.read(file)).isEqualTo(answer.equals("Save") ? work : SPHERE);
        assertThat(recoveryFiles()).isEmpty();
    }

    @Test
    void undoingBackToTheSavedStateLeavesNothingToAskAbout() {
        edit();
        command("Undo");
        command("Quit");

        await("the editor to close", () -> studio.closed().isDone());
        assertThat(dialogs.asked()).isEmpty();
    }

    @Test
    void aFileThatChangedOnDiskIsNeverOverwrittenUnasked() {
        Path file = write("shared.lobesmith", SPHERE);
        run("Open…", file);
        awaitFile(file);
        Project mine = edit();
        Project theirs = SPHERE.put(Lobe.of("Pulled", LobePreset.RING));
        ProjectFile.write(file, theirs);

        run("Save", CANCEL);
        run("Quit", "Save", CANCEL);
        run("Save as…", file, CANCEL);
        assertThat(ProjectFile.read(file)).isEqualTo(theirs);
        assertThat(fromFx(stage::isShowing)).isTrue();

        run("Save", "Overwrite");
        await("the save", () -> !editor.document().modifiedProperty().get());
        assertThat(ProjectFile.read(file)).isEqualTo(mine);

        ProjectFile.write(file, theirs);
        awaitNotice("has changed on disk");
        clickOn("Reload");
        await("the reload", () -> editor.document().project().equals(theirs));
    }

    @Test
    void aProjectThatWillNotOpenLeavesTheCurrentOne() throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.lobesmith"), "{\"format\": 1,\n\"lobs\": []}");
        Project work = edit();

        run("Open…", broken, "Discard");

        await("the error", () -> !dialogs.errors().isEmpty());
        assertThat(dialogs.errors().remove(0)).contains("broken.lobesmith", "line 2");
        assertThat(project()).isEqualTo(work);
    }

    private List<Consumer<Object[]>> waysToLeave(Path other) {
        return List.of(
                answers -> run("New", answers),
                answers -> run("Quit", answers),
                answers -> {
                    dialogs.answer(other);
                    run("Open…", answers);
                },
                answers -> {
                    dialogs.answer(answers);
                    onFx(() -> studio.imports().take(List.of(other)));
                    settle();
                },
                answers -> {
                    dialogs.answer(answers);
                    closeWindow();
                    settle();
                });
    }

    private void run(String name, Object... answers) {
        dialogs.answer(answers);
        command(name);
        settle();
    }

    private void settle() {
        await("the questions", dialogs::allAnswered);
        awaitJobs();
    }

    private void closeWindow() {
        onFx(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }

    private Project edit() {
        int roughnessId = ++edits;
        onFx(() -> editor.selection()
                .editMaterials(
                        "Roughen",
                        material -> material.withSurface(material.surface().withRoughnessId(roughnessId))));
        assertThat(fromFx(editor.document().modifiedProperty()::get)).isTrue();
        return project();
    }

    private Path write(String name, Project project) {
        ProjectFile.write(folder.resolve(name), project);
        return folder.resolve(name);
    }

    private void awaitFile(@Nullable Path file) {
        await("the file " + file, () -> editor.document().fileProperty().get().equals(Optional.ofNullable(file)));
    }
}
