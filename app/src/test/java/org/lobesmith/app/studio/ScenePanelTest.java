package org.lobesmith.app.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.ProgressBar;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.assets.LoadedScene;
import org.lobesmith.app.io.image.ImageEncoder;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.SpotLight;
import org.lobesmith.renderer.scene.Transform;
import org.lobesmith.renderer.scene.Vec3;

class ScenePanelTest extends StudioTestBase {
    @Test
    void thingsAreAddedEditedAndRemovedOneStepEachAndTheProjectStillSaves() {
        showTab("Scene");
        clickOn(".scene-panel #add").clickOn("Spot light");
        await("the spot", () -> scene().lights().size() == 2);
        enter("#inner", "50");
        clickOn("#makeKey");
        SpotLight key = (SpotLight) project().scene().lights().get(0);
        assertThat(List.of(key.innerDegrees(), key.outerDegrees())).containsExactly(50f, 51f);

        clickOn(".scene-panel #add").clickOn("Fire");
        await("the fire", () -> scene().emitters().size() == 1);
        enter("#particles", "2,000");
        assertThat(project().scene().emitters().get(0).particles())
                .as("after an ambiguous number")
                .isEqualTo(200);
        enter("#particles", "20");
        clickOn(".scene-panel #duplicate");
        await("the copy", () -> scene().emitters().size() == 2);
        enter("#particles", "499990");
        awaitNotice("the limit is 500000");

        clickOn("Sphere");
        enter("#scale > .number-field", "0.5");
        assertThat(project().scene().objects().get(0).transform().scale()).isEqualTo(Vec3.all(0.5f));
        Path file = folder.resolve("edited.lobesmith");
        ProjectFile.write(file, project());
        assertThat(ProjectFile.read(file)).isEqualTo(project());
        clickOn(".scene-panel #remove");
        await("the removal", () -> scene().objects().isEmpty());

        for (int step = 0; step < 8; step++) {
            assertThat(project()).isNotEqualTo(SPHERE);
            command("Undo");
        }
        assertThat(project()).isEqualTo(SPHERE);
        assertThat(warnings).isEmpty();
    }

    @Test
    void anIdMapGivesEachOfItsColoursASlot() {
        byte[] halves = new byte[4 * 32 * 32];
        for (int texel = 0; texel < 32 * 32; texel++) {
            halves[4 * texel + (texel < 32 * 16 ? 0 : 2)] = -1;
        }
        Path map = folder.resolve("ids.png");
        AtomicFile.write(map, ImageEncoder.png(new ByteImage(32, 32, halves), ImageEncoder.Channels.RGB));
        onFx(() -> editor.document()
                .edit("Add", project -> project.put(new NamedMaterial("Gold", 9, false, "Plain", Surface.DEFAULT))));
        awaitPicture();
        showTab("Scene");

        dialogs.answer(map);
        onFx(() -> lookup("#idMap .name").queryButton().fire());
        await(
                "a row for each colour",
                () -> lookup("#regions .combo-box").queryAll().size() == 2);
        onFx(() -> lookup("#regions .combo-box").<Integer>queryComboBox().setValue(9));
        awaitPicture();

        Set<Integer> slots = new HashSet<>();
        for (double down : new double[] {0.3, 0.7}) {
            onFx(() -> editor.selection().select(List.of()));
            clickOn(inViewport(0.5, down));
            await("a pick", () -> editor.selection().materialProperty().get().isPresent());
            slots.add(fromFx(() ->
                    editor.selection().materialProperty().get().orElseThrow().slot()));
        }
        assertThat(slots).containsExactlyInAnyOrder(0, 9);
    }

    @Test
    void aCancelledScreenshotWritesNothingAndTheViewportGoesOn() {
        awaitPicture();
        Path file = folder.resolve("huge.png");
        command("Screenshot…");
        await("the dialog", () -> lookup("#shotWidth").tryQuery().isPresent());
        enter("#shotSamples", "1024");
        dialogs.answer(file);
        pressInDialog("Save…");
        await("progress", () -> lookup("#jobProgress").<ProgressBar>query().getProgress() > 0);

        onFx(() -> lookup("#cancelJob").queryButton().fire());
        enter("#viewExposure", "1");

        awaitPicture();
        assertThat(file).doesNotExist();
    }

    @Test
    void aFlatShapeDoesNotDwarfWhatIsThere() {
        awaitPicture();
        showTab("Scene");

        clickOn(".scene-panel #add").clickOn("Bowl");

        await("the bowl", () -> studio.viewport().loader().boundsOf(1).isPresent());
        assertThat(fromFx(() ->
                        studio.viewport().loader().boundsOf(1).orElseThrow().longestSide()))
                .isBetween(1.9f, 2.1f);
    }

    @Test
    void aShapeSuitsWhatIsInViewAndNotItsBackdrop() {
        SceneObject backdrop = SceneObject.of(new MeshSource.BuiltIn(BuiltInMesh.PLANE), 0)
                .withTransform(new Transform(new Vec3(0, 0, -5), new Vec3(90, 0, 0), Vec3.all(30)));
        show(withSecondObject(backdrop));
        showTab("Scene");

        clickOn(".scene-panel #add").clickOn("Vase");
        await("the vase", () -> studio.viewport().loader().boundsOf(2).isPresent());

        Box vase = fromFx(() -> studio.viewport().loader().boundsOf(2).orElseThrow());
        assertThat(vase.size().y()).isBetween(1.9f, 2.3f);
        assertThat(vase.min().x()).isBetween(1f, 1.5f);
        assertThat(fromFx(() -> studio.viewport().camera().distance())).isLessThan(15);
    }

    @Test
    void aClickOnAnotherObjectChoosesTheClickedPart() {
        show(withSecondObject(SceneObject.of(new MeshSource.BuiltIn(BuiltInMesh.BUST), 0)));
        showTab("Scene");

        onFx(() -> studio.viewport().choose(new LoadedScene.Origin(1, "base")));

        assertThat(fromFx(() -> lookup("#partChoice").<String>queryComboBox().getValue()))
                .isEqualTo("base");
    }

    @Test
    void aLoneModelStaysInViewWhenItsRealSizeIsSet() {
        awaitPicture();
        showTab("Scene");
        clickOn("Sphere");
        float distance = fromFx(() -> studio.viewport().camera().distance());

        enter("#size", "0.02");
        await("the camera to close in", () -> studio.viewport().camera().distance() < distance / 50);

        command("Undo");
        await("the camera to draw back", () -> studio.viewport().camera().distance() > distance / 2);
    }

    private SceneSetup scene() {
        return editor.document().project().scene();
    }

    private static Project withSecondObject(SceneObject object) {
        return SPHERE.withScene(
                SPHERE.scene().withObjects(List.of(SPHERE.scene().objects().get(0), object)));
    }
}
