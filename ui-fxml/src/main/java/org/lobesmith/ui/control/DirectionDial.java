package org.lobesmith.ui.control;

import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;

/** A disc with a dot to drag. Positions run from -1 to 1 across it, with y downwards. */
public final class DirectionDial extends Pane {
    private static final double RADIUS = 30;

    private final Circle dot = new Circle(RADIUS, RADIUS, 4.5);
    private Consumer<Point2D> onEdit = position -> {};

    public DirectionDial() {
        getStyleClass().add("direction-dial");
        Circle rim = new Circle(RADIUS, RADIUS, RADIUS);
        Circle halfway = new Circle(RADIUS, RADIUS, RADIUS / 2);
        rim.getStyleClass().add("rim");
        halfway.getStyleClass().add("halfway");
        dot.getStyleClass().add("dot");
        getChildren().addAll(rim, halfway, dot);
        setPrefSize(2 * RADIUS, 2 * RADIUS);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        addEventHandler(MouseEvent.ANY, event -> {
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED || event.getEventType() == MouseEvent.MOUSE_DRAGGED) {
                onEdit.accept(new Point2D(event.getX() / RADIUS - 1, event.getY() / RADIUS - 1));
            }
        });
    }

    public void show(Point2D position) {
        dot.setCenterX(RADIUS * (1 + position.getX()));
        dot.setCenterY(RADIUS * (1 + position.getY()));
    }

    /** Hears where the pointer is during a drag, which may be outside the disc. */
    public void onEdit(Consumer<Point2D> listener) {
        onEdit = listener;
    }
}
