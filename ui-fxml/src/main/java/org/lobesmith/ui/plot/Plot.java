package org.lobesmith.ui.plot;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.DoubleStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.shape.Polyline;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.lobesmith.ui.Layouts;

/** Fits a {@link Drawing} inside its padding, which is where captions go. */
public class Plot extends Region {
    private static final double CAPTION_GAP = 3;

    private final Group marks = new Group();
    private Drawing drawing = Drawing.EMPTY;
    private @Nullable Rectangle2D drawnIn;

    public Plot() {
        getStyleClass().add("plot");
        getStylesheets()
                .add(Objects.requireNonNull(Layouts.class.getResource("plot.css"))
                        .toExternalForm());
        marks.setManaged(false);
        marks.setMouseTransparent(true);
        getChildren().add(marks);
    }

    public void setDrawing(Drawing drawing) {
        this.drawing = drawing;
        drawnIn = null;
        requestLayout();
    }

    /** From the drawing's units to this node's coordinates. */
    public Point2D toLocal(Point2D point) {
        Rectangle2D area = area();
        Rectangle2D range = drawing.range();
        return new Point2D(
                area.getMinX() + (point.getX() - range.getMinX()) / range.getWidth() * area.getWidth(),
                area.getMaxY() - (point.getY() - range.getMinY()) / range.getHeight() * area.getHeight());
    }

    Point2D toDrawing(double x, double y) {
        Rectangle2D area = area();
        Rectangle2D range = drawing.range();
        return new Point2D(
                range.getMinX() + (x - area.getMinX()) / area.getWidth() * range.getWidth(),
                range.getMinY() + (area.getMaxY() - y) / area.getHeight() * range.getHeight());
    }

    @Override
    protected void layoutChildren() {
        if (area().equals(drawnIn)) {
            return;
        }
        drawnIn = area();
        List<Text> texts = drawing.captions().stream()
                .map(caption -> new Text(caption.text()))
                .toList();
        texts.forEach(text -> text.getStyleClass().add("plot-caption"));
        marks.getChildren().setAll(drawing.traces().stream().map(this::polyline).toList());
        marks.getChildren().addAll(texts);
        marks.applyCss();
        for (int at = 0; at < texts.size(); at++) {
            place(texts.get(at), drawing.captions().get(at));
        }
    }

    private Rectangle2D area() {
        double width = Math.max(1, getWidth() - snappedLeftInset() - snappedRightInset());
        double height = Math.max(1, getHeight() - snappedTopInset() - snappedBottomInset());
        double aspect = drawing.keepsShape()
                ? drawing.range().getWidth() / drawing.range().getHeight()
                : width / height;
        double usedWidth = Math.min(width, height * aspect);
        double usedHeight = usedWidth / aspect;
        return new Rectangle2D(
                snappedLeftInset() + (width - usedWidth) / 2,
                snappedTopInset() + (height - usedHeight) / 2,
                usedWidth,
                usedHeight);
    }

    private Polyline polyline(Drawing.Trace trace) {
        Polyline line = new Polyline(trace.points().stream()
                .map(this::toLocal)
                .flatMapToDouble(point -> DoubleStream.of(point.getX(), point.getY()))
                .toArray());
        line.getStyleClass().addAll("trace", trace.style().name().toLowerCase(Locale.ROOT));
        return line;
    }

    private void place(Text text, Drawing.Caption caption) {
        Point2D at = toLocal(caption.at());
        double width = text.getLayoutBounds().getWidth();
        double height = text.getLayoutBounds().getHeight();
        Point2D corner =
                switch (caption.side()) {
                    case LEFT -> at.add(-width - CAPTION_GAP, -height / 2);
                    case RIGHT -> at.add(CAPTION_GAP, -height / 2);
                    case TOP -> at.add(-width / 2, -height - 1);
                    case BOTTOM -> at.add(-width / 2, CAPTION_GAP);
                };
        text.relocate(snapPositionX(corner.getX()), snapPositionY(corner.getY()));
    }
}
