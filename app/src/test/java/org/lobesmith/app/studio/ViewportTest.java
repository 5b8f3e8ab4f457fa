package org.lobesmith.app.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.studio.viewport.LazyFrame;
import org.lobesmith.renderer.Viewport;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.frame.SurfacePoint;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.PackedTable;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Transform;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.ui.control.FrameView;

class ViewportTest extends StudioTestBase {
    /** Two cubes that meet at x = 0. */
    private static final Project CUBES = SPHERE.put(new NamedMaterial(
                    "Gold",
                    200,
                    false,
                    "Plain",
                    Surface.DEFAULT.withAlbedo(new Rgb(1, 0.5f, 0.25f)).withTint(new Tint(Rgb.grey(0.125f), 0.5f))))
            .withScene(SPHERE.scene().withObjects(List.of(cube(-0.5f, 0), cube(0.5f, 200))));

    private static SceneObject cube(float x, int slot) {
        return SceneObject.of(new MeshSource.BuiltIn(BuiltInMesh.CUBE), slot)
                .withTransform(new Transform(new Vec3(x, 0, 0), Vec3.ZERO, Vec3.all(0.5f)));
    }

    @Override
    protected Project startingProject() {
        return CUBES;
    }

    @Test
    void picksTheSlotUnderThePointerAtEveryOutputScale() {
        for (double scale : new double[] {1, 1.5, 2}) {
            onFx(() -> {
                stage.setRenderScaleX(scale);
                stage.setRenderScaleY(scale);
                stage.getScene().getRoot().layout();
            });
            double width = fromFx(() -> lookup(".frame-view").<FrameView>query().getWidth());
            assertThat((double) frame().width()).isCloseTo(scale * width, within(1.0));
            // The cubes meet at the middle of the picture.
            Point2D seam = inViewport(0.5, 0.4);

            clickOn(seam.add(2, 0));
            await("Gold at " + scale, () -> selected().equals("Gold"));
            clickOn(seam.add(-2, 20));
            await("Plastic at " + scale, () -> selected().equals("Plastic"));
        }
    }

    @Test
    void thePixelInspectorShowsTheChainAndFollowsEdits() {
        awaitPicture();
        clickOn(inViewport(0.55, 0.4));

        await("the chain", () -> chain().contains("Slot 200  Gold"));
        int word = PackedTable.pack(CUBES.table()).word(200);
        assertThat(fromFx(this::chain))
                .contains(String.format("0x%05X  Standard", word), "23 → 0.4", "1 → 0.125  0.125  0.125  a 0.5");
        assertThat(fromFx(this::chain)).anyMatch(text -> text.matches("0.625  0.37\\d  0.25\\d?"));

        onFx(() -> editor.selection()
                .editMaterials(
                        "Roughen",
                        material -> material.withSurface(material.surface().withRoughnessId(43))));
        await("the new roughness", () -> chain().contains("43 → 0.7"));
    }

    @Test
    void lookingAroundIsNoEditButSwingingTheLightIsOneStep() {
        awaitPicture();
        Camera start = camera();

        drag(inViewport(0.5, 0.5)).moveBy(40, 10).drop();
        Camera orbited = camera();
        assertThat(orbited.position().x()).isLessThan(-0.5f);
        assertThat(orbited.target()).isEqualTo(start.target());
        press(KeyCode.SPACE).drag(inViewport(0.5, 0.5)).moveBy(0, 30).drop().release(KeyCode.SPACE);
        assertThat(camera().target().y()).isGreaterThan(0.1f);
        push(KeyCode.F);
        await("the framing", () -> studio.viewport().camera().target().length() < 1e-4);
        assertThat(project()).isEqualTo(CUBES);
        assertThat(fromFx(() -> editor.document().snapshot().scene().camera())).isEqualTo(camera());

        dialogs.answer("Side");
        command("Bookmark this view…");
        Camera marked = camera();
        Project bookmarked = project();
        scroll(3, VerticalDirection.UP);
        await("the zoom", () -> studio.viewport().camera().distance() < marked.distance());
        push(KeyCode.DIGIT1);
        await("the bookmark", () -> studio.viewport().camera().equals(marked));

        drag(inViewport(0.5, 0.5), MouseButton.SECONDARY)
                .moveBy(30, 0)
                .moveBy(30, 20)
                .drop();
        assertThat(project().scene().lights()).isNotEqualTo(CUBES.scene().lights());
        command("Undo");
        assertThat(project()).isEqualTo(bookmarked);

        rightClickOn(inViewport(0.45, 0.55));
        await("the light to move", () -> !editor.document().project().equals(bookmarked));
        LazyFrame lit = frame();
        SurfacePoint.DiscPoint read = editor.renderThread().call(renderer -> {
            try (Viewport viewport = renderer.newViewport()) {
                return viewport.survey(lit.painted())
                        .at(lit.width() * 45 / 100, lit.height() * 55 / 100)
                        .orElseThrow()
                        .keyLightPoint()
                        .orElseThrow();
            }
        });
        assertThat(Math.hypot(read.x(), read.y()))
                .as("distance from the highlight's centre")
                .isLessThan(0.05);
    }

    @Test
    void theWipeShowsPinnedMaterialsOnItsRightAndAHoveredSlotFlashes() {
        awaitPicture();
        int[] pinned = viewportPixels();
        int width = frame().width();
        int left = frame().height() / 2 * width + width * 45 / 100;
        int right = left + width / 10;

        command("Pin the materials as B");
        onFx(() -> {
            editor.selection().select(List.of("Plastic", "Gold"));
            editor.selection()
                    .editMaterials(
                            "Blue",
                            material -> material.withSurface(material.surface().withAlbedo(new Rgb(0, 0, 1))));
        });
        awaitPicture();
        await(
                "the B side",
                () -> lookup(".frame-view").<FrameView>query().otherProperty().get() != null);

        int[] wiped = viewportPixels();
        assertThat(differ(wiped[left], pinned[left])).isTrue();
        assertThat(differ(wiped[right], pinned[right])).isFalse();

        command("A/B wipe");
        int[] current = viewportPixels();
        assertThat(differ(current[right], pinned[right])).isTrue();
        onFx(() -> editor.selection().hoveredSlotProperty().set(200));
        await(
                "the flash",
                () -> lookup(".frame-view .image-view").queryAllAs(ImageView.class).stream()
                                .filter(layer -> layer.getImage() != null)
                                .count()
                        == 2);
        int[] flashed = viewportPixels();
        assertThat(differ(flashed[right], current[right])).isTrue();
        assertThat(differ(flashed[left], current[left])).isFalse();
    }

    @Test
    void aPictureThatIsLongInComingSaysSo() {
        awaitPicture();
        Labeled notice = fromFx(() -> lookup(".viewport #placeholder").queryLabeled());
        CompletableFuture<Boolean> upload = new CompletableFuture<>();
        var unused = editor.renderThread().submit(renderer -> upload.join());
        try {
            enter("#viewExposure", "1");
            await("the notice", () -> notice.isVisible() && notice.getText().startsWith("Preparing"));
        } finally {
            upload.complete(true);
        }
        await("the notice to go", () -> !notice.isVisible());
    }

    private static boolean differ(int one, int other) {
        return changedPixels(new int[] {one}, new int[] {other}) > 0;
    }

    private LazyFrame frame() {
        await("a frame", () -> studio.viewport().frame().getValue().isPresent());
        return fromFx(() -> studio.viewport().frame().getValue().orElseThrow());
    }

    private Camera camera() {
        return frame().bare().camera();
    }

    private String selected() {
        return editor.selection()
                .materialProperty()
                .get()
                .map(NamedMaterial::name)
                .orElse("");
    }

    private List<String> chain() {
        return lookup(".pixel-inspector .label").queryAllAs(Label.class).stream()
                .map(Label::getText)
                .toList();
    }
}
