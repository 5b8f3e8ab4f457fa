package org.lobesmith.app.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.event.ActionEvent;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.image.Rgb;

/** The number and colour fields, driven by mouse and keyboard in the Scene tab. */
class ControlsTest extends StudioTestBase {
    @Test
    void aNumberIsTypedDraggedAsOneStepAndReset() {
        for (Locale locale : List.of(Locale.GERMANY, Locale.forLanguageTag("tr"), Locale.forLanguageTag("ar-EG"))) {
            Locale usual = Locale.getDefault();
            Locale.setDefault(locale);
            try {
                for (String typed : List.of("0,04", "0.04", " ٠٫٠٤ ")) {
                    enter("#viewExposure", typed);
                    assertThat(exposure()).isEqualTo(0.04f);
                    assertThat(fromFx(() -> lookup("#viewExposure .text-field")
                                    .queryTextInputControl()
                                    .getText()))
                            .isEqualTo("0.04");
                    command("Undo");
                }
            } finally {
                Locale.setDefault(usual);
            }
        }
        enter("#viewExposure", "bright");
        assertThat(project()).isEqualTo(SPHERE);

        // Relative moves start from where the pointer was last seen, which lags on a busy machine.
        Point2D start = point("#viewExposure").query();
        drag(start).moveTo(start.add(10, 0)).moveTo(start.add(25, 0)).drop();
        await(
                "the drag to reach 2",
                () -> Math.abs(editor.document().project().scene().look().exposure() - 2) < 0.1f);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        await(
                "one undo to take back the drag",
                () -> editor.document().project().equals(SPHERE));

        command("Redo");
        doubleClickOn("#viewExposure");
        await("the reset", () -> editor.document().project().equals(SPHERE));

        Path file = folder.resolve("typed.lobesmith");
        dialogs.answer(file);
        clickOn(".top-bar").clickOn("#viewExposure").type(KeyCode.DIGIT3).push(KeyCode.SHORTCUT, KeyCode.S);
        await("the save", () -> Files.exists(file));
        assertThat(ProjectFile.read(file).scene().look().exposure())
                .as("typed, but not entered")
                .isEqualTo(3);
    }

    @Test
    void aPickedColourIsStoredLinearAndTypedOnesMayExceedWhite() {
        showTab("Scene");
        clickOn("Key light, directional").clickOn("#color .swatch");
        onFx(() -> {
            TextField hex = lookup(".hex").query();
            hex.setText("#808080");
            hex.fireEvent(new ActionEvent());
        });
        assertThat(project().scene().lights().get(0).color().g()).isCloseTo(0.216f, within(0.0005f));
        push(KeyCode.ESCAPE);

        enter("#color .number-field", "12.5");

        Rgb color = project().scene().lights().get(0).color();
        assertThat(color.max()).isEqualTo(12.5f);
        assertThat(Math.min(color.r(), Math.min(color.g(), color.b()))).isCloseTo(0.216f, within(0.0005f));
    }

    private float exposure() {
        return project().scene().look().exposure();
    }
}
