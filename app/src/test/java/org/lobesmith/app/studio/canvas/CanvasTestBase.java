package org.lobesmith.app.studio.canvas;

import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.MouseButton;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.studio.StudioTestBase;
import org.lobesmith.ui.paint.PaintSurface;

/** Drives the lobe canvas with the real pointer. */
abstract class CanvasTestBase extends StudioTestBase {

    PaintSurface surface() {
        return fromFx(() -> lookup(".paint-surface").queryAs(PaintSurface.class));
    }

    /** Where a point of the disc is on the screen. */
    Point2D onDisc(double x, double y) {
        PaintSurface surface = surface();
        return fromFx(() -> surface.localToScreen(surface.toLocal(new Point2D(x, y))));
    }

    /** Presses and drags, and leaves the button down. */
    void dragOnDisc(double fromX, double fromY, double toX, double toY) {
        moveTo(onDisc(fromX, fromY)).press(MouseButton.PRIMARY).moveTo(onDisc(toX, toY));
    }

    Node tile(String label) {
        return fromFx(() -> lookup(".base-tile")
                .match((Labeled tile) -> tile.getText().equals(label))
                .query());
    }

    /** The lobe on the canvas; call it on the JavaFX thread. */
    Lobe lobe() {
        return editor.selection().lobeProperty().get().orElseThrow();
    }

    float level(float x, float y) {
        return lobe().painting().sample(x, y).g();
    }
}
