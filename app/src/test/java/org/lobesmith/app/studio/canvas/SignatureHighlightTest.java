package org.lobesmith.app.studio.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.ExportSetup;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.ui.control.FrameView;

/** Giving a prop a signature highlight, from the model's import to the exported atlas, in the real window. */
class SignatureHighlightTest extends CanvasTestBase {
    private static final int GRID = 64;

    @Override
    protected Project startingProject() {
        return SPHERE.put(SPHERE.materials()
                .get(0)
                .withSurface(Surface.DEFAULT.withTint(Tint.METAL).withRoughnessId(30)));
    }

    @Test
    void aPropGetsASignatureHighlight() throws IOException {
        dialogs.answer(Files.writeString(folder.resolve("prop.obj"), ball()), "Show it alone");
        command("Import…");
        await("the prop", () -> editor.document().project().materials().size() == 2);
        onFx(() -> editor.selection()
                .editMaterials(
                        "Metal",
                        material -> material.withSurface(material.surface().withTint(Tint.METAL))));
        clickOn("#makeUnique").clickOn(tile("Toon"));
        await("the preset", () -> lobe().base().equals(new LobeBase.Preset(LobePreset.TOON, Map.of())));
        Project preset = project();
        double[] before = restingPicture();

        type(KeyCode.M, KeyCode.M);
        dragOnDisc(0, 0.3, 0, 0.8);
        await("the model to change during the stroke", () -> brightening(before, picture()) > 0.3);
        release(MouseButton.PRIMARY);
        await("the end of the stroke", () -> level(0, 0.8f) >= 1);
        Project painted = project();
        double[] signature = restingPicture();

        type(KeyCode.W);
        await("plain GGX beside it", () -> viewport().otherProperty().get() != null);
        type(KeyCode.W);
        moveTo(inViewport(0.5, 0.5)).press(MouseButton.SECONDARY).moveBy(110, 0).release(MouseButton.SECONDARY);
        await("the highlight to follow the light", () -> brightening(picture(), signature) > 0.3);
        showTab("Roughness");
        moveTo(fromFx(() -> lookup("#sweep").lookup(".thumb").<Node>query()))
                .press(MouseButton.PRIMARY)
                .moveBy(200, 0)
                .release(MouseButton.PRIMARY);
        await(
                "the sweep",
                () -> editor.selection()
                                .materialProperty()
                                .get()
                                .orElseThrow()
                                .surface()
                                .roughnessId()
                        > 35);

        command("Undo");
        command("Undo");
        assertThat(project()).isEqualTo(painted);
        command("Undo");
        assertThat(project()).isEqualTo(preset);
        assertThat(brightening(before, restingPicture())).isLessThan(0.05);
        command("Redo");
        assertSavesReopensAndExports(fromFx(this::lobe));
    }

    @Test
    void aStrokeOnTheModelLightsUpUnderThePointerAndIsOneStep() {
        clickOn(tile("Blank")).type(KeyCode.P);
        await("the blank base", () -> level(0, 0) == 0);
        Project blank = project();
        double[] dark = restingPicture();

        moveTo(inViewport(0.42, 0.62))
                .press(MouseButton.PRIMARY)
                .moveTo(inViewport(0.58, 0.62))
                .release(MouseButton.PRIMARY);

        await("light under the end of the stroke", () -> picture()[cell(0.57, 0.62)] > dark[cell(0.57, 0.62)] + 0.6);
        double[] lit = restingPicture();
        assertThat(lit[cell(0.43, 0.62)]).isGreaterThan(dark[cell(0.43, 0.62)] + 0.6);
        assertThat(lit[cell(0.5, 0.45)]).isLessThan(dark[cell(0.5, 0.45)] + 0.3);
        assertThat(lit[cell(0.5, 0.75)]).isLessThan(dark[cell(0.5, 0.75)] + 0.3);
        command("Undo");
        assertThat(project()).isEqualTo(blank);
    }

    private void assertSavesReopensAndExports(Lobe lobe) {
        Path file = folder.resolve("prop.lobesmith");
        Path atlas = folder.resolve("atlas");
        onFx(() -> editor.document().edit("Target", project -> project.withExport(new ExportSetup("atlas", atlas))));
        dialogs.answer(file);
        command("Save");
        await("the save", () -> !editor.document().modifiedProperty().get());
        int generation = fromFx(() -> editor.document().generationProperty().get());
        dialogs.answer(file);
        command("Open…");
        await("the reopening", () -> editor.document().generationProperty().get() > generation);
        assertThat(project().lobe(lobe.name())).contains(lobe);

        command("Export");
        await(
                "the export",
                () -> Files.exists(atlas.resolve("lobes.exr"))
                        && editor.jobs().running().isEmpty());
        FloatImage tiles = Images.readLinear(atlas.resolve("lobes.exr"));
        float expected = lobe.painting().texel(128, 40).g() * lobe.painting().normalisation();
        assertThat(List.of(tiles.rgb(128, 40).g(), tiles.rgb(256 + 128, 40).g()))
                .anySatisfy(found -> assertThat(found).isCloseTo(expected, withinPercentage(0.2)));
    }

    private FrameView viewport() {
        return lookup(FrameView.class::isInstance).query();
    }

    private double[] restingPicture() {
        awaitPicture();
        return fromFx(this::picture);
    }

    /** The viewport's green channel on a coarse grid, so that drafts of any size compare. */
    private double[] picture() {
        Image image = viewport().pictureProperty().get();
        PixelReader pixels = image.getPixelReader();
        return IntStream.range(0, GRID * GRID)
                .mapToDouble(cell -> pixels.getColor((int) ((cell % GRID + 0.5) / GRID * image.getWidth()), (int)
                                ((Math.floorDiv(cell, GRID) + 0.5) / GRID * image.getHeight()))
                        .getGreen())
                .toArray();
    }

    private static int cell(double across, double down) {
        return ((int) (down * GRID)) * GRID + (int) (across * GRID);
    }

    /** The most that any cell has brightened by, a few aside: edges move between a draft and the full picture. */
    private static double brightening(double[] before, double[] after) {
        return IntStream.range(0, before.length)
                .mapToDouble(cell -> after[cell] - before[cell])
                .sorted()
                .toArray()[before.length - 6];
    }

    /** A smooth ball with no material and no UVs. */
    private static String ball() {
        int steps = 24;
        StringBuilder obj = new StringBuilder();
        for (int ring = 0; ring <= steps; ring++) {
            for (int spoke = 0; spoke < steps; spoke++) {
                Vector3f at = new Vector3f(0, 1, 0)
                        .rotateX((float) Math.PI * ring / steps)
                        .rotateY(2 * (float) Math.PI * spoke / steps);
                obj.append(String.format(Locale.ROOT, "v %1$f %2$f %3$f%nvn %1$f %2$f %3$f%n", at.x, at.y, at.z));
            }
        }
        for (int corner = 0; corner < steps * steps; corner++) {
            int next = corner - corner % steps + (corner + 1) % steps;
            obj.append(String.format(
                    Locale.ROOT,
                    "f %1$d//%1$d %2$d//%2$d %3$d//%3$d %4$d//%4$d%n",
                    corner + 1,
                    corner + steps + 1,
                    next + steps + 1,
                    next + 1));
        }
        return obj.toString();
    }
}
