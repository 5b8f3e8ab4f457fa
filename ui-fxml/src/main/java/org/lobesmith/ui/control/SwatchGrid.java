package org.lobesmith.ui.control;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.beans.NamedArg;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;

/** Numbered squares of colour or picture, as large as fit, with one marked. Those past the last fill are spare. */
public final class SwatchGrid extends Region {
    public static final int NONE = -1;

    private static final Color SPARE = Color.grayRgb(28);
    private static final Color MARK = Color.web("#6db3ff");

    private final Canvas canvas = new Canvas();
    private final int columnStep;
    private List<? extends Paint> fills = List.of();
    private int capacity = 1;
    private int marked = NONE;
    private int columns = 1;
    private double side = 1;

    /** Rows hold a multiple of {@code columnStep} squares, so that numbers are easy to count. */
    public SwatchGrid(@NamedArg("columnStep") int columnStep) {
        this.columnStep = columnStep;
        canvas.setManaged(false);
        getChildren().add(canvas);
    }

    public void show(List<? extends Paint> fills, int capacity, int marked) {
        this.fills = fills;
        this.capacity = Math.max(capacity, fills.size());
        this.marked = marked;
        requestLayout();
    }

    /** Hears the number of a filled square that is clicked. */
    public void onPick(IntConsumer listener) {
        setOnMouseClicked(event -> {
            if (numberAt(event) != NONE) {
                listener.accept(numberAt(event));
            }
        });
    }

    /** Hears the number of the filled square under the pointer, or {@link #NONE}. */
    public void onHover(IntConsumer listener) {
        setOnMouseMoved(event -> listener.accept(numberAt(event)));
        setOnMouseExited(event -> listener.accept(NONE));
    }

    @Override
    protected void layoutChildren() {
        side = 1;
        for (int tried = columnStep; tried < capacity + columnStep; tried += columnStep) {
            double fitting =
                    Math.floor(Math.min(getWidth() / tried, getHeight() / Math.ceil((double) capacity / tried)));
            if (fitting > side) {
                side = fitting;
                columns = tried;
            }
        }
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, getWidth(), getHeight());
        for (int number = 0; number < capacity; number++) {
            graphics.setFill(number < fills.size() ? fills.get(number) : SPARE);
            graphics.fillRect(left(number), top(number), side - 1, side - 1);
        }
        if (marked != NONE) {
            graphics.setStroke(MARK);
            graphics.setLineWidth(2);
            graphics.strokeRect(left(marked) + 1, top(marked) + 1, side - 3, side - 3);
        }
    }

    private double left(int number) {
        return (number % columns) * side;
    }

    private double top(int number) {
        return Math.floorDiv(number, columns) * side;
    }

    private int numberAt(MouseEvent event) {
        int column = (int) (event.getX() / side);
        int row = (int) (event.getY() / side);
        int number = row * columns + column;
        return column < columns && number < fills.size() ? number : NONE;
    }
}
