package org.lobesmith.app.studio.viewport;

import java.util.Locale;
import javafx.application.Platform;
import javafx.geometry.HPos;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.Renderer;
import org.lobesmith.ui.control.IconButton;

/** The status bar's GPU, frame time and samples. A click opens the GPU time of each pass. */
final class FrameFigures {
    private final Label samples = new Label();
    private final IconButton frameTime = new IconButton("mdi2t-timer-outline", "GPU time per pass");
    private final HBox figures = new HBox(8);
    private final GridPane passes = new GridPane(16, 2);
    private final Popup popup = new Popup();
    private final LivePicture picture;

    FrameFigures(RenderThread renderThread, LivePicture picture) {
        this.picture = picture;
        Label gpu = new Label();
        gpu.setMaxWidth(260);
        var unused = renderThread
                .submit(Renderer::deviceName)
                .exceptionally(failure -> "No OpenGL")
                .thenAcceptAsync(gpu::setText, Platform::runLater);
        figures.getStyleClass().add("frame-figures");
        figures.getChildren().addAll(samples, frameTime, gpu);
        frameTime.setId("frameTime");
        frameTime.setVisible(false);
        frameTime.setOnAction(event -> togglePasses());
        passes.getStyleClass().add("pass-times");
        popup.getContent().add(passes);
        popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_BOTTOM_LEFT);
        picture.state().subscribe(state -> state.ifPresent(this::show));
    }

    Node view() {
        return figures;
    }

    private void show(LivePicture.State state) {
        Plate.Drawn drawn = state.drawn();
        samples.setText(drawn.frame().width() + " × " + drawn.frame().height() + "   "
                + (state.fullSize()
                        ? Math.min(drawn.samples(), state.sampleLimit()) + " / " + state.sampleLimit() + " samples"
                        : "draft"));
        frameTime.setText(millis(drawn.millis(), drawn.millis() < 100 ? 1 : 0));
        frameTime.setVisible(true);
        if (popup.isShowing()) {
            listPasses(drawn);
        }
    }

    /** It stays open until it is clicked again, so that it can be watched while things move. */
    private void togglePasses() {
        if (popup.isShowing()) {
            popup.hide();
        } else {
            picture.state().getValue().ifPresent(state -> listPasses(state.drawn()));
            Point2D corner = frameTime.localToScreen(0, -6);
            popup.show(frameTime.getScene().getWindow(), corner.getX(), corner.getY());
        }
    }

    private void listPasses(Plate.Drawn drawn) {
        passes.getChildren().clear();
        drawn.passMillis().forEach(this::addRow);
        addRow(
                "All passes",
                drawn.passMillis().values().stream()
                        .mapToDouble(Double::doubleValue)
                        .sum());
    }

    private void addRow(String pass, double millis) {
        Label time = new Label(millis(millis, 2));
        GridPane.setHalignment(time, HPos.RIGHT);
        passes.addRow(passes.getRowCount(), new Label(pass), time);
    }

    private static String millis(double millis, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f ms", millis);
    }
}
