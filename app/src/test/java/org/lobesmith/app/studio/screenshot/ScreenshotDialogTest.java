package org.lobesmith.app.studio.screenshot;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.ComboBox;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.studio.StudioTestBase;

class ScreenshotDialogTest extends StudioTestBase {
    @Test
    void theSizeBoxNamesWhatIsTyped() {
        command("Screenshot…");
        await("the dialog", () -> lookup("#shotWidth").tryQuery().isPresent());
        int presets = fromFx(() -> sizes().getItems().size());
        onFx(() -> sizes().getSelectionModel().select(2));
        assertThat(sizeShown()).isEqualTo("HD, 1280 × 720");

        enter("#shotWidth", "1920");
        assertThat(sizeShown()).isEqualTo("Custom, 1920 × 720");
        enter("#shotHeight", "800");
        assertThat(sizeShown()).isEqualTo("Custom, 1920 × 800");
        enter("#shotHeight", "1080");
        assertThat(sizeShown()).isEqualTo("Full HD, 1920 × 1080");

        assertThat(fromFx(() -> sizes().getItems().size())).isEqualTo(presets + 1);
        onFx(() -> sizes().getSelectionModel().selectLast());
        assertThat(sizeShown()).isEqualTo("Custom, 1920 × 800");
        assertThat(fromFx(() -> lookup("#shotHeight .text-field")
                        .queryTextInputControl()
                        .getText()))
                .isEqualTo("800");
        pressInDialog("Cancel");
    }

    private ComboBox<?> sizes() {
        return lookup("#sizePreset").queryComboBox();
    }

    /** After a layout, which is when a box loses the text of a value that it does not list. */
    private String sizeShown() {
        return fromFx(() -> {
            sizes().getScene().getRoot().layout();
            return lookup("#sizePreset > .list-cell").queryLabeled().getText();
        });
    }
}
