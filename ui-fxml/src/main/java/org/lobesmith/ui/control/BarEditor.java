package org.lobesmith.ui.control;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** Bars from 0 to 1. A click picks one, and a drag draws their heights. */
public final class BarEditor extends Region {
    private static final PseudoClass MARKED = PseudoClass.getPseudoClass("marked");
    private static final PseudoClass PICKED = PseudoClass.getPseudoClass("picked");

    private List<Float> values = List.of();
    private Point2D pointer = Point2D.ZERO;
    private IntConsumer onPick = index -> {};
    private Consumer<Map<Integer, Float>> onDraw = heights -> {};

    public BarEditor() {
        getStyleClass().add("bar-editor");
        setOnMousePressed(event -> {
            pointer = new Point2D(event.getX(), event.getY());
            onPick.accept(indexAt(pointer));
        });
        setOnMouseDragged(this::draw);
    }

    public void show(List<Float> values, Set<Integer> marked, int picked) {
        this.values = values;
        while (getChildren().size() < values.size()) {
            Region bar = new Region();
            bar.getStyleClass().add("bar");
            bar.setManaged(false);
            getChildren().add(bar);
        }
        for (int index = 0; index < values.size(); index++) {
            Node bar = getChildren().get(index);
            bar.pseudoClassStateChanged(MARKED, marked.contains(index));
            bar.pseudoClassStateChanged(PICKED, index == picked);
        }
        requestLayout();
    }

    public void onPick(IntConsumer listener) {
        onPick = listener;
    }

    /** Hears the new heights, by index, of the bars that the pointer has just crossed. */
    public void onDraw(Consumer<Map<Integer, Float>> listener) {
        onDraw = listener;
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth() / Math.max(1, values.size());
        for (int index = 0; index < values.size(); index++) {
            double left = snapPositionX(index * width);
            double top = snapPositionY((1 - values.get(index)) * getHeight());
            getChildren()
                    .get(index)
                    .resizeRelocate(left, top, snapPositionX((index + 1) * width) - left - 1, getHeight() - top);
        }
    }

    private void draw(MouseEvent event) {
        if (event.isStillSincePress() || !event.isPrimaryButtonDown()) {
            return;
        }
        Point2D next = new Point2D(event.getX(), event.getY());
        int from = indexAt(pointer);
        int to = indexAt(next);
        Map<Integer, Float> heights = new HashMap<>();
        for (int index = Math.min(from, to); index <= Math.max(from, to); index++) {
            double y = pointer.interpolate(next, from == to ? 1 : (double) (index - from) / (to - from))
                    .getY();
            heights.put(index, (float) Math.max(0, Math.min(1, 1 - y / getHeight())));
        }
        pointer = next;
        onDraw.accept(heights);
        onPick.accept(to);
    }

    private int indexAt(Point2D point) {
        return Math.max(0, Math.min(values.size() - 1, (int) (point.getX() / getWidth() * values.size())));
    }
}
