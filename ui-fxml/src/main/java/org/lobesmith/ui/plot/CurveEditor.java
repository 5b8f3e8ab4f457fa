package org.lobesmith.ui.plot;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Circle;

/** A plot with handles. Dragging moves one, a press elsewhere adds one, and a double or right click removes one. */
public final class CurveEditor extends Plot {
    private static final double HANDLE_RADIUS = 3.5;
    private static final double GRAB_PIXELS = 9;
    private static final int NONE = -1;

    /** Makes the edits, and answers each with {@link #setHandles} before it returns. */
    public interface Listener {
        void add(Point2D at);

        void move(int handle, Point2D to);

        void remove(int handle);
    }

    private final Group dots = new Group();
    private List<Point2D> handles = List.of();
    private int held = NONE;

    /** A double click on an empty spot adds a point, and must not take it away again. */
    private boolean justAdded;

    public CurveEditor() {
        dots.setManaged(false);
        getChildren().add(dots);
    }

    public void setListener(Listener listener) {
        setOnMousePressed(event -> press(event, listener));
        setOnMouseDragged(event -> {
            if (held != NONE && held < handles.size()) {
                listener.move(held, toDrawing(event.getX(), event.getY()));
            }
        });
    }

    public void setHandles(List<Point2D> handles) {
        this.handles = List.copyOf(handles);
        while (dots.getChildren().size() < handles.size()) {
            Circle dot = new Circle(HANDLE_RADIUS);
            dot.getStyleClass().add("handle");
            dots.getChildren().add(dot);
        }
        requestLayout();
    }

    /** Spare dots are hidden and not removed, because the one under the pointer is the target of its drag. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        for (int at = 0; at < dots.getChildren().size(); at++) {
            Node dot = dots.getChildren().get(at);
            dot.setVisible(at < handles.size());
            if (dot.isVisible()) {
                dot.setLayoutX(toLocal(handles.get(at)).getX());
                dot.setLayoutY(toLocal(handles.get(at)).getY());
            }
        }
    }

    private void press(MouseEvent event, Listener listener) {
        held = NONE;
        int under = handleAt(event);
        if (event.getButton() != MouseButton.PRIMARY || event.getClickCount() > 1) {
            if (under != NONE && !(justAdded && event.getButton() == MouseButton.PRIMARY)) {
                listener.remove(under);
            }
            return;
        }
        justAdded = under == NONE;
        if (justAdded) {
            listener.add(toDrawing(event.getX(), event.getY()));
        }
        held = handleAt(event);
    }

    private int handleAt(MouseEvent event) {
        IntFunction<Double> distance = at -> toLocal(handles.get(at)).distance(event.getX(), event.getY());
        return IntStream.range(0, handles.size())
                .boxed()
                .filter(at -> distance.apply(at) <= GRAB_PIXELS)
                .min(Comparator.comparing(distance::apply))
                .orElse(NONE);
    }
}
