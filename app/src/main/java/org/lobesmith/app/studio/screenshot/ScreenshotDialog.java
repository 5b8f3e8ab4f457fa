package org.lobesmith.app.studio.screenshot;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.io.image.PictureFormat;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Dialogs;
import org.lobesmith.app.studio.shell.Settings;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.NumberField;

/** Asks how a screenshot should be taken, starting from the last answers. */
final class ScreenshotDialog {
    private static final String CUSTOM = "Custom";

    /** What the user chose. */
    record Request(
            int width, int height, int samples, PictureFormat format, boolean transparent, boolean toClipboard) {}

    private record Size(String name, int width, int height) {}

    @FXML
    private ComboBox<Size> sizePreset;

    @FXML
    private NumberField shotWidth;

    @FXML
    private NumberField shotHeight;

    @FXML
    private NumberField shotSamples;

    @FXML
    private ComboBox<PictureFormat> shotFormat;

    @FXML
    private CheckBox transparent;

    private final Dialog<ButtonType> dialog = new Dialog<>();
    private final ButtonType save = new ButtonType("Save…", ButtonBar.ButtonData.OK_DONE);
    private final ButtonType copy = new ButtonType("Copy", ButtonBar.ButtonData.OTHER);
    private final Settings settings;

    ScreenshotDialog(Settings settings, int viewportWidth, int viewportHeight) {
        this.settings = settings;
        dialog.setTitle("Screenshot");
        dialog.setHeaderText("Screenshot");
        dialog.getDialogPane().setContent(Layouts.load("screenshot", this));
        dialog.getDialogPane()
                .getButtonTypes()
                .addAll(copy, save, new ButtonType("Cancel", ButtonBar.ButtonData.CANCEL_CLOSE));

        sizePreset
                .getItems()
                .setAll(Stream.of(
                                new Size("Viewport", viewportWidth, viewportHeight),
                                new Size("Twice the viewport", 2 * viewportWidth, 2 * viewportHeight),
                                new Size("HD", 1280, 720),
                                new Size("Full HD", 1920, 1080),
                                new Size("4K", 3840, 2160),
                                new Size("Square", 2048, 2048))
                        .filter(size -> Math.max(size.width, size.height) <= Frame.MAX_SIZE)
                        .toList());
        sizePreset.setConverter(Binder.naming(size -> size.name + ", " + size.width + " × " + size.height));

        sizePreset.valueProperty().subscribe((before, size) -> {
            if (size != null) {
                shotWidth.setValue(size.width);
                shotHeight.setValue(size.height);
            }
        });
        restore(shotWidth, "screenshot.width", viewportWidth);
        restore(shotHeight, "screenshot.height", viewportHeight);
        restore(shotSamples, "screenshot.samples", shotSamples.getValue());
        shotWidth.onEdit(number -> matchPreset());
        shotHeight.onEdit(number -> matchPreset());
        matchPreset();
        shotFormat.getItems().setAll(PictureFormat.values());
        shotFormat.setConverter(Binder.naming(format -> switch (format) {
            case PNG -> "PNG, as the viewport shows it";
            case EXR -> "EXR, linear radiance";
        }));
        shotFormat.setValue(settings.get("screenshot.format")
                .flatMap(name -> Keywords.find(PictureFormat.class, name))
                .orElse(PictureFormat.PNG));
        transparent.setSelected(settings.isOn("screenshot.transparent"));
        dialog.getDialogPane()
                .lookupButton(copy)
                .disableProperty()
                .bind(shotFormat.valueProperty().isEqualTo(PictureFormat.EXR));
        dialog.setOnShown(event -> Platform.runLater(dialog.getDialogPane().lookupButton(save)::requestFocus));
    }

    Optional<Request> ask(Dialogs dialogs) {
        return dialogs.show(dialog)
                .filter(button -> button.equals(save) || button.equals(copy))
                .map(button -> {
                    settings.put("screenshot.format", shotFormat.getValue());
                    settings.put("screenshot.transparent", transparent.isSelected());
                    return new Request(
                            keep(shotWidth, "screenshot.width"),
                            keep(shotHeight, "screenshot.height"),
                            keep(shotSamples, "screenshot.samples"),
                            shotFormat.getValue(),
                            transparent.isSelected(),
                            button.equals(copy));
                });
    }

    private void matchPreset() {
        Size typed = new Size(CUSTOM, (int) Math.round(shotWidth.getValue()), (int) Math.round(shotHeight.getValue()));
        List<Size> listed = sizePreset.getItems();
        listed.stream()
                .filter(size -> size.width == typed.width && size.height == typed.height)
                .findFirst()
                .ifPresentOrElse(sizePreset::setValue, () -> {
                    // A box goes blank at its next layout if its value is not in its list.
                    listed.add(typed);
                    sizePreset.setValue(typed);
                    listed.removeIf(size -> size.name.equals(CUSTOM) && !size.equals(typed));
                });
    }

    private void restore(NumberField field, String key, double fallback) {
        field.setValue(Math.max(field.getLimitMin(), Math.min(field.getLimitMax(), settings.number(key, fallback))));
    }

    private int keep(NumberField field, String key) {
        int value = (int) Math.round(field.getValue());
        settings.put(key, value);
        return value;
    }
}
