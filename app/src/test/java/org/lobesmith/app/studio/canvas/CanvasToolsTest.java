package org.lobesmith.app.studio.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.image.LobeImages;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Painting;

class CanvasToolsTest extends CanvasTestBase {
    @Override
    protected Project startingProject() {
        return SPHERE.withScene(SPHERE.scene().withObjects(List.of()));
    }

    @Test
    void aLineIsDrawnRestoredInPartAndPickedForARing() {
        clickOn("#tool-line");
        dragOnDisc(0.6, -0.3, 0.6, 0.3);
        release(MouseButton.PRIMARY);
        await("the line", () -> level(0.6f, 0) == 1 && level(0.6f, 0.28f) == 1);

        clickOn("#tool-restore").clickOn(onDisc(0.6, 0));
        await("the base", () -> level(0.6f, 0) == Painting.GGX.sample(0.6f, 0).g());

        clickOn("#tool-picker").clickOn(onDisc(0, 0.577));
        type(KeyCode.B, KeyCode.M, KeyCode.M, KeyCode.M, KeyCode.M).clickOn(onDisc(0, 0.85));
        await("a ring of the picked grey", () -> Math.abs(level(-0.85f, 0) - 0.25) < 0.02);
    }

    @Test
    void anImageIsLoadedPaintedOnFlattenedAndExported() {
        Path source = folder.resolve("heart.exr");
        Path exr = folder.resolve("out.exr");
        Path png = folder.resolve("out.png");
        Painting heart = LobePreset.HEART.paint(Map.of());
        LobeImages.write(source, heart);
        dialogs.answer(source, exr, png);

        clickOn(tile("Image…"));
        await("the image", () -> lobe().base().equals(new LobeBase.Image(heart, source)));
        clickOn(onDisc(0, -0.9));
        await("the dab", () -> level(0, -0.9f) == 1);
        Painting painted = fromFx(() -> lobe().painting());
        clickOn("Flatten");
        await("one layer", () -> lobe().strokes().isEmpty());
        assertThat(fromFx(() -> lobe().base())).isEqualTo(new LobeBase.Image(painted, null));

        clickOn("Export…");
        await("the EXR", () -> exr.toFile().exists());
        clickOn("Export…");
        await("the PNG", () -> png.toFile().exists());
        assertThat(LobeImages.read(exr)).isEqualTo(painted);
        assertThat(LobeImages.read(png).sample(0, -0.9f).g()).isEqualTo(1);
    }

    @Test
    void theLogScaleSpansThreeDecades() {
        showTab("Plots");
        await("even rings", () -> Math.abs(outerOverInnerRing() - 3) < 0.3);

        clickOn("#logarithmic");

        await("rings a decade apart", () -> Math.abs(outerOverInnerRing() - 100) < 1);
    }

    /** The polar plot's plain numbers are its three rings' values. */
    private double outerOverInnerRing() {
        List<Double> rings = lookup("#polar .plot-caption").queryAllAs(Text.class).stream()
                .map(Text::getText)
                .filter(text -> text.matches("[\\d.]+"))
                .map(Double::valueOf)
                .sorted()
                .toList();
        return rings.isEmpty() ? 0 : rings.get(2) / rings.get(0);
    }
}
