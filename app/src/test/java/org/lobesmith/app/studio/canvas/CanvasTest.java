package org.lobesmith.app.studio.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.EditRefused;
import org.lobesmith.app.io.image.LobeImages;
import org.lobesmith.app.paint.Projection;
import org.lobesmith.app.paint.Tool;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.ui.control.ColorField;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.paint.PaintSurface;
import org.lobesmith.ui.plot.CurveEditor;

class CanvasTest extends CanvasTestBase {
    /** With nothing to render, the tests are quick. */
    private static final Project START = SPHERE.withScene(SPHERE.scene().withObjects(List.of()));

    @Override
    protected Project startingProject() {
        return START;
    }

    @Test
    void aStrokeShowsWhileItIsMadeAndIsOneUndoStep() {
        PaintSurface surface = surface();
        type(KeyCode.M);
        dragOnDisc(0.6, -0.3, 0.6, 0.3);
        await("paint before the release", () -> level(0.6f, 0) == 1);
        release(MouseButton.PRIMARY);
        await("the mirrored end", () -> level(-0.6f, 0.3f) > 0.99f);
        await("the canvas to show it", () -> {
            Point2D at = surface.toLocal(new Point2D(-0.6, 0.15));
            return surface.snapshot(null, null)
                            .getPixelReader()
                            .getColor((int) at.getX(), (int) at.getY())
                            .getGreen()
                    > 0.95;
        });

        command("Undo");

        assertThat(project()).isEqualTo(START);
    }

    @Test
    void keysChooseToolsAndShiftAndAltDoWhatTheyDoElsewhere() {
        type(KeyCode.E, KeyCode.CLOSE_BRACKET);
        await("a larger brush", () -> field("#size").getValue() == 20);
        clickOn(onDisc(-0.5, 0));
        press(KeyCode.SHIFT).clickOn(onDisc(0.5, 0)).release(KeyCode.SHIFT);
        await("a line from the last click", () -> level(0, 0) == 0);

        press(KeyCode.ALT).clickOn(onDisc(0, 0.577)).release(KeyCode.ALT);

        await(
                "the picked colour",
                () -> Math.abs(lookup("#brushColour")
                                        .queryAs(ColorField.class)
                                        .getValue()
                                        .g()
                                - 0.25)
                        < 0.02);
    }

    @Test
    void paintLandsUnderThePointerAfterZoomingAndPanning() {
        Point2D fitted = onDisc(0.5, 0);
        moveTo(onDisc(0.2, 0)).scroll(4, VerticalDirection.UP);
        press(KeyCode.SPACE);
        dragOnDisc(0.2, 0, 0, 0.1);
        release(MouseButton.PRIMARY).release(KeyCode.SPACE);
        assertThat(project()).isEqualTo(START);
        assertThat(onDisc(0.5, 0).distance(fitted)).isGreaterThan(10);

        type(KeyCode.E).clickOn(onDisc(0.4, 0.1)).type(KeyCode.F);

        await("the dab", () -> level(0.4f, 0.1f) == 0);
        assertThat(onDisc(0.5, 0)).isEqualTo(fitted);
    }

    @Test
    void aSharedLobeSaysSoALockProtectsItAndMakeUniqueFreesIt() {
        NamedMaterial shipped = new NamedMaterial("Shipped", 5, false, "Plain", Surface.DEFAULT);
        onFx(() -> editor.document().edit("Add", project -> project.put(shipped)));
        await("the notice", () -> lookup("#users").queryLabeled().getText().equals("Shared with Shipped"));
        onFx(() -> editor.document().edit("Lock", project -> project.put(shipped.withLocked(true))));
        onFx(() -> assertThatExceptionOfType(EditRefused.class)
                .isThrownBy(() -> new PaintSession(editor.document(), editor.selection())
                        .press(Tool.BRUSH, Projection.CANVAS, new DiscPoint(0, 0), false))
                .withMessageContaining("\"Shipped\" (slot 5) is locked"));

        clickOn("#makeUnique").clickOn(onDisc(0.6, 0));

        await("paint on the copy", () -> level(0.6f, 0) == 1);
        assertThat(project().lobe("Plain")).isEqualTo(START.lobe("Plain"));
        assertThat(fromFx(() -> lookup("#makeUnique").query().isVisible())).isFalse();

        assertThat(fromFx(() -> lookup("#users").queryLabeled().getText()))
                .isEqualTo("Used by Plastic, not in the scene");
        onFx(() -> editor.document().editScene("Add", scene -> SPHERE.scene()));
        assertThat(fromFx(() -> lookup("#users").queryLabeled().getText())).isEqualTo("Used by Plastic");
    }

    @Test
    void changingTheBaseKeepsTheStrokesAndACurveFollowsItsHandles() {
        clickOn(onDisc(0.6, 0.6)).clickOn(tile("Star"));
        await("the star", () -> level(0.4f, 0.4f) < 0.05f && level(0.6f, 0.6f) == 1);
        clickOn("#preset-points").write("5").type(KeyCode.ENTER);
        await("five points", () -> lobe().base().equals(new LobeBase.Preset(LobePreset.STAR, Map.of("points", 5f))));

        clickOn(tile("Curve"));
        await("the curve", () -> lobe().base() instanceof LobeBase.Profile);
        Project traced = project();
        moveTo(onCurve(0.7, 0.5))
                .press(MouseButton.PRIMARY)
                .moveTo(onCurve(0.7, 0.9))
                .release(MouseButton.PRIMARY);

        await("a ring", () -> Math.abs(level(0, -0.7f) - 0.9) < 0.05);
        command("Undo");
        assertThat(project()).isEqualTo(traced);
    }

    @Test
    void aLobeFollowsItsExportedFileAndSurvivesABrokenOne() throws IOException {
        Path file = folder.resolve("høy lys.exr");
        dialogs.answer(file);
        command("Export lobe and follow the file…");
        await("the link", () -> lobe().base().equals(new LobeBase.Image(Painting.GGX, file)));
        Painting heart = LobePreset.HEART.paint(Map.of());

        LobeImages.write(file, heart);
        await("the reload", () -> lobe().painting().equals(heart));

        Files.writeString(file, "not a picture");
        await(
                "a warning",
                () -> editor.status().notices().stream()
                        .anyMatch(notice -> notice.text().contains("høy lys.exr")));
        assertThat(fromFx(() -> lobe().painting())).isEqualTo(heart);
        command("Undo");
        assertThat(fromFx(() -> lobe().painting())).isEqualTo(Painting.GGX);
    }

    @Test
    void aFileThatChangedWhileTheProjectWasClosedIsOfferedAndNotForced() {
        Path file = folder.resolve("lobe.exr");
        LobeImages.write(file, LobePreset.RING.paint(Map.of()));
        Project saved = START.put(Lobe.of("Plain", new LobeBase.Image(Painting.GGX, file)));
        Supplier<Optional<Status.Notice>> offer = () -> editor.status().notices().stream()
                .filter(notice -> notice.text().contains("lobe.exr"))
                .findFirst();

        onFx(() -> editor.document().open(saved, null));
        await("the offer", () -> offer.get().isPresent());
        assertThat(project()).isEqualTo(saved);
        onFx(() -> offer.get().orElseThrow().remedies().get(0).action().run());

        assertThat(fromFx(() -> lobe().painting())).isEqualTo(LobePreset.RING.paint(Map.of()));
    }

    @Test
    void theStripChoosesARoughnessAndThePlotsFollow() {
        showTab("Roughness");
        await(
                "the strip",
                () -> lookup("#roughness-35").query().getBoundsInLocal().getWidth() > 50);
        clickOn("#roughness-35");
        showTab("Plots");
        await("the fit", () -> lookup("#nearest").queryLabeled().getText().equals("Roughness 0.58, ID 35"));

        onFx(() -> editor.document().edit("Scale", project -> project.put(lobe().withScale(0.25f))));

        await(
                "a narrower fit",
                () -> lookup("#nearest").queryLabeled().getText().equals("Roughness 0.29, ID 16"));
    }

    private NumberField field(String query) {
        return lookup(".lobe-canvas").lookup(query).queryAs(NumberField.class);
    }

    private Point2D onCurve(double radius, double value) {
        return fromFx(() -> {
            stage.getScene().getRoot().layout();
            CurveEditor curve = lookup("#curve").queryAs(CurveEditor.class);
            return curve.localToScreen(curve.toLocal(new Point2D(radius, value)));
        });
    }
}
