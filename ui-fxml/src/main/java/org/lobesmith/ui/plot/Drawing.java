package org.lobesmith.ui.plot;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;

/**
 * The content of a {@link Plot}, in its own units with y up.
 *
 * @param keepsShape whether a unit is as long across as it is upwards
 */
public record Drawing(
        Rectangle2D range, boolean keepsShape, List<Drawing.Trace> traces, List<Drawing.Caption> captions) {
    public static final Drawing EMPTY = new Drawing(new Rectangle2D(0, 0, 1, 1), false, List.of(), List.of());

    /** The look of a line, which {@code plot.css} sets. */
    public enum Style {
        GRID,
        GHOST,
        RAY,
        RED,
        GREEN,
        BLUE,
        PLAIN
    }

    public record Trace(Style style, List<Point2D> points) {
        public static Trace line(Style style, double fromX, double fromY, double toX, double toY) {
            return new Trace(style, List.of(new Point2D(fromX, fromY), new Point2D(toX, toY)));
        }

        /** Samples a curve at even steps of its parameter. */
        public static Trace of(Style style, double from, double to, int steps, DoubleFunction<Point2D> curve) {
            return new Trace(
                    style,
                    IntStream.rangeClosed(0, steps)
                            .mapToObj(step -> curve.apply(from + (to - from) * step / steps))
                            .toList());
        }
    }

    /** Text on one side of a point. */
    public record Caption(String text, Point2D at, Side side) {}
}
