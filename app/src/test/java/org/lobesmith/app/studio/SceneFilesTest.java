package org.lobesmith.app.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.export.Tables;
import org.lobesmith.app.io.image.Pictures;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.app.io.project.ProjectPaths;

/** Models and environments that arrive, change, move and break. */
class SceneFilesTest extends StudioTestBase {
    private static String triangle(int side) {
        return "v 0 0 0\nv " + side + " 0 0\nv 0 " + side + " 0\nf 1 2 3\n";
    }

    @Test
    void aDroppedModelIsOneUndoStepAndReloadsWhenItChanges() throws IOException {
        Path model = Files.writeString(folder.resolve("My Prop.OBJ"), triangle(1));

        drop(model, "Show it alone");
        await("the model", () -> shownSize() == 1);
        assertThat(project().scene().objects())
                .extracting(SceneObject::mesh)
                .containsExactly(new MeshSource.File(model));
        assertThat(project().materials()).hasSize(2);

        Files.writeString(model, triangle(30));
        await("the changed model", () -> shownSize() == 30);

        command("Undo");
        assertThat(project()).isEqualTo(SPHERE);
    }

    @Test
    void badFilesChangeNothingAndAreNamed() throws IOException {
        for (String name : List.of("cut.glb", "cut.hdr", "cut.png")) {
            drop(Files.writeString(folder.resolve(name), "glTF and then nothing"));
            await("the error", () -> !dialogs.errors().isEmpty());
            assertThat(dialogs.errors().remove(0)).contains(name);
        }
        drop(Files.writeString(folder.resolve("scene.blend"), "BLENDER"));

        awaitNotice("scene.blend is not a kind of file");
        assertThat(project()).isEqualTo(SPHERE);
    }

    @Test
    void missingModelsAreKeptRelinkedTogetherAndCollected() throws IOException {
        Path moved = Files.createDirectories(folder.resolve("moved"));
        List<SceneObject> objects = new ArrayList<>();
        for (String name : List.of("a.obj", "b.obj")) {
            Files.writeString(moved.resolve(name), triangle(4));
            objects.add(
                    SceneObject.of(new MeshSource.File(folder.resolve("gone").resolve(name)), 0));
        }
        Project lost = SPHERE.withScene(SPHERE.scene().withObjects(objects));
        ProjectFile.write(folder.resolve("lost.lobesmith"), lost);

        drop(folder.resolve("lost.lobesmith"));
        awaitNotice("a.obj");
        showTab("Scene");
        assertThat(lookup("b (missing)").tryQuery()).isPresent();
        Path elsewhere = folder.resolve("else/where.lobesmith");
        dialogs.answer(elsewhere);
        command("Save as…");
        await("the save", () -> editor.document().fileProperty().get().equals(Optional.of(elsewhere)));
        assertThat(ProjectFile.read(elsewhere)).isEqualTo(lost);

        dialogs.answer(moved.resolve("a.obj"));
        clickOn("Relink…");
        await("both models", () -> shownSize() == 4 && editor.status().notices().isEmpty());

        Path parcel = folder.resolve("parcel/sent.lobesmith");
        dialogs.answer(parcel);
        command("Collect into a folder…");
        awaitNotice("A copy with its files");
        assertThat(ProjectPaths.of(ProjectFile.read(parcel)))
                .hasSize(2)
                .allMatch(file -> file.startsWith(parcel.getParent()) && Files.exists(file));
    }

    @Test
    void anAddedModelIsTheChosenRowAndADoubleClickFramesAnother() throws IOException {
        drop(Files.writeString(folder.resolve("wall.obj"), triangle(30)), "Add to the scene");
        await("the model", () -> shownSize() > 29);
        showTab("Scene");
        assertThat(fromFx(() -> lookup("#objectName").queryTextInputControl().getPromptText()))
                .isEqualTo("wall");

        doubleClickOn("Sphere");

        await(
                "the sphere to be framed",
                () -> studio.viewport().camera().target().length() < 0.01f);
    }

    @Test
    void anAtlasThatIsDroppedWithItsTexturesIsOneImport() throws IOException {
        Project before = project();
        try (Stream<Path> files = Files.list(Tables.export(before, "atlas", folder.resolve("atlas")))) {
            List<Path> all = files.toList();
            onFx(() -> studio.imports().take(all));
        }
        pressInDialog("Cancel");
        awaitJobs();

        assertThat(project()).isEqualTo(before);
    }

    private float shownSize() {
        return studio.viewport()
                .frame()
                .getValue()
                .map(frame -> frame.bare().scene().bounds().longestSide())
                .orElse(0f);
    }

    @Test
    void theNoticeOfADroppedLobeGoesWithTheEditOrTheProject() {
        Path file = Pictures.png(folder.resolve("spot.png"), -1);
        for (Runnable ending : List.<Runnable>of(() -> command("Undo"), () -> show(SPHERE))) {
            drop(file);
            awaitNotice("Added the lobe \"spot\"");
            enter("#viewExposure", "1");
            command("Undo");
            assertThat(fromFx(() -> editor.status().notices().size())).isEqualTo(1);

            ending.run();

            assertThat(project().lobe("spot")).isEmpty();
            assertThat(fromFx(() -> List.copyOf(editor.status().notices()))).isEmpty();
        }
    }
}
