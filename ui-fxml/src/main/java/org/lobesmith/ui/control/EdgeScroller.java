package org.lobesmith.ui.control;

import java.util.function.DoubleConsumer;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;

/** Scrolls while a drag is held at the top or the bottom of an area, but not while it is on its way in. */
final class EdgeScroller {
    private static final double MARGIN = 22;
    private static final Duration TICK = Duration.millis(25);

    private final Timeline ticks;
    private double pixelsPerTick;
    private boolean hasBeenInside;

    private EdgeScroller(DoubleConsumer scrollBy) {
        ticks = new Timeline(new KeyFrame(TICK, event -> scrollBy.accept(pixelsPerTick)));
        ticks.setCycleCount(Animation.INDEFINITE);
    }

    static void install(Region area, DoubleConsumer scrollBy) {
        EdgeScroller scroller = new EdgeScroller(scrollBy);
        area.addEventFilter(MouseDragEvent.MOUSE_DRAG_OVER, event -> scroller.over(event.getY(), area.getHeight()));
        area.addEventFilter(MouseDragEvent.MOUSE_DRAG_RELEASED, event -> scroller.stop());
        area.addEventFilter(MouseDragEvent.MOUSE_DRAG_EXITED, event -> scroller.stop());
    }

    private void over(double y, double height) {
        pixelsPerTick = Math.min(0, y - MARGIN) + Math.max(0, y - height + MARGIN);
        if (pixelsPerTick == 0) {
            hasBeenInside = true;
            ticks.stop();
        } else if (hasBeenInside) {
            ticks.play();
        }
    }

    private void stop() {
        hasBeenInside = false;
        ticks.stop();
    }
}
