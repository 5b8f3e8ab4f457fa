package org.lobesmith.ui.control;

import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Background;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Circle;
import javafx.stage.Popup;

/** An sRGB picker that reports while the pointer moves, which JavaFX's own does only from a second dialog. */
final class ColorPopup {
    private static final double WIDTH = 208;
    private static final double SQUARE_HEIGHT = 140;
    private static final double STRIP_HEIGHT = 14;

    private final Circle shadeMarker = new Circle(5);
    private final Circle hueMarker = new Circle(0, STRIP_HEIGHT / 2, 5);
    private final Pane square = new Pane(shadeMarker);
    private final TextField hex = new TextField();
    private final NumberField intensity = new NumberField(1, 64, 1);
    private final VBox content = new VBox();
    private final Consumer<LinearColor> onEdit;

    // Kept apart from the colour, which forgets its hue in grey and its saturation in black.
    private double hue;
    private double saturation;
    private double brightness;

    ColorPopup(LinearColor initial, boolean hdr, Consumer<LinearColor> onEdit) {
        this.onEdit = onEdit;
        Pane strip = new Pane(hueMarker);
        strip.setBackground(Background.fill(gradient(
                true,
                IntStream.rangeClosed(0, 6)
                        .mapToObj(sixth -> new Stop(sixth / 6.0, Color.hsb(60 * sixth, 1, 1)))
                        .toArray(Stop[]::new))));
        onPointer(strip, STRIP_HEIGHT, share -> hue = 360 * share.getX());
        onPointer(square, SQUARE_HEIGHT, share -> {
            saturation = share.getX();
            brightness = 1 - share.getY();
        });
        shadeMarker.getStyleClass().add("marker");
        hueMarker.getStyleClass().add("marker");
        hex.getStyleClass().add("hex");
        hex.setOnAction(event -> takeHex());
        intensity.setLogarithmic(true);
        intensity.setLimitMax(ColorField.HDR_LIMIT);
        intensity.setDecimals(2);
        intensity.setValue(initial.overbright());
        intensity.onEdit(number -> changed());

        content.getStyleClass().add("color-popup");
        content.getChildren().addAll(square, strip, new FormRow("sRGB", hex));
        if (hdr) {
            content.getChildren().add(new FormRow("Intensity", intensity));
        }
        content.setPrefWidth(WIDTH + 18);
        take(initial.toSrgb());
        show();
    }

    void showBelow(Node owner) {
        Popup popup = new Popup();
        popup.setAutoHide(true);
        popup.getContent().add(content);
        popup.setOnAutoHide(event -> takeHex());
        Bounds bounds = owner.localToScreen(owner.getBoundsInLocal());
        popup.show(owner.getScene().getWindow(), bounds.getMinX(), bounds.getMaxY());
    }

    private void onPointer(Pane area, double height, Consumer<Point2D> pick) {
        area.setMinSize(WIDTH, height);
        area.setPrefSize(WIDTH, height);
        area.addEventHandler(MouseEvent.ANY, event -> {
            if (event.isPrimaryButtonDown()) {
                pick.accept(new Point2D(share(event.getX(), WIDTH), share(event.getY(), height)));
                changed();
            }
        });
    }

    private void takeHex() {
        if (hex.getText().equals(hexText())) {
            return;
        }
        try {
            take(Color.web(hex.getText().strip()));
            changed();
        } catch (IllegalArgumentException notAColour) {
            show();
        }
    }

    private void take(Color color) {
        hue = color.getHue();
        saturation = color.getSaturation();
        brightness = color.getBrightness();
    }

    private void changed() {
        show();
        onEdit.accept(LinearColor.of(Color.hsb(hue, saturation, brightness)).times((float) intensity.getValue()));
    }

    private void show() {
        square.setBackground(new Background(
                Background.fill(gradient(true, new Stop(0, Color.WHITE), new Stop(1, Color.hsb(hue, 1, 1))))
                        .getFills()
                        .get(0),
                Background.fill(gradient(false, new Stop(0, Color.TRANSPARENT), new Stop(1, Color.BLACK)))
                        .getFills()
                        .get(0)));
        shadeMarker.setCenterX(saturation * WIDTH);
        shadeMarker.setCenterY((1 - brightness) * SQUARE_HEIGHT);
        hueMarker.setCenterX(hue / 360 * WIDTH);
        hex.setText(hexText());
    }

    private String hexText() {
        String rgba = Color.hsb(hue, saturation, brightness).toString();
        return "#" + rgba.substring(2, 8).toUpperCase(Locale.ROOT);
    }

    private static double share(double position, double length) {
        return Math.max(0, Math.min(1, position / length));
    }

    private static LinearGradient gradient(boolean across, Stop... stops) {
        return new LinearGradient(0, 0, across ? 1 : 0, across ? 0 : 1, true, CycleMethod.NO_CYCLE, stops);
    }
}
