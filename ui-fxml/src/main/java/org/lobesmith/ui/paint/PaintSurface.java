package org.lobesmith.ui.paint;

import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.FillRule;
import org.jspecify.annotations.Nullable;
import org.lobesmith.ui.control.HoverKey;

/**
 * Shows a square picture as a disc that can be zoomed and panned, under guides and the brush's outline, and reports
 * strokes. Positions are on the disc: x right, y up, radius 1 at the rim.
 */
public final class PaintSurface extends Region {
    private static final double MARGIN = 6;
    private static final double MIN_ZOOM = 0.5;
    private static final double MAX_ZOOM = 24;
    private static final double ZOOM_PER_SCROLLED_PIXEL = 0.005;

    /** Past this many screen pixels to a texel, an artist wants to see the texels. */
    private static final double CRISP_TEXEL_PIXELS = 5;

    /** Hears the left button. */
    public interface Pen {
        void press(Point2D at, MouseEvent event);

        void drag(Point2D at, MouseEvent event);

        void release();
    }

    private final Canvas canvas = new Canvas();
    private final ReadOnlyObjectWrapper<Optional<Point2D>> pointer = new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable WritableImage picture;
    private Overlay overlay = Overlay.NONE;
    private @Nullable Pen pen;
    private double zoom = 1;
    private Point2D middle = Point2D.ZERO;
    private @Nullable Point2D grabbed;
    private boolean panKeyDown;

    public PaintSurface() {
        getStyleClass().add("paint-surface");
        canvas.setManaged(false);
        getChildren().add(canvas);
        setCursor(Cursor.CROSSHAIR);
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnMouseMoved(event -> pointer.set(Optional.of(toDisc(event.getX(), event.getY()))));
        setOnMouseExited(event -> pointer.set(Optional.empty()));
        setOnScroll(
                event -> zoomAbout(event.getX(), event.getY(), Math.exp(event.getDeltaY() * ZOOM_PER_SCROLLED_PIXEL)));
        setOnZoom(event -> zoomAbout(event.getX(), event.getY(), event.getZoomFactor()));
        HoverKey.watch(this, KeyCode.SPACE, down -> {
            panKeyDown = down;
            setCursor(down ? Cursor.OPEN_HAND : Cursor.CROSSHAIR);
        });
        HoverKey.watch(this, KeyCode.F, down -> {
            if (down) {
                fit();
            }
        });
    }

    public void setPen(Pen pen) {
        this.pen = pen;
    }

    /** Shows opaque ARGB pixels, top row first. Every picture has the same size. */
    public void setPicture(int[] argb, int size) {
        if (picture == null) {
            picture = new WritableImage(size, size);
        }
        picture.getPixelWriter().setPixels(0, 0, size, size, PixelFormat.getIntArgbPreInstance(), argb, 0, size);
        requestLayout();
    }

    public void setOverlay(Overlay overlay) {
        if (!overlay.equals(this.overlay)) {
            this.overlay = overlay;
            requestLayout();
        }
    }

    /** Where the pointer is, while it is over the surface or painting on it. */
    public ReadOnlyObjectProperty<Optional<Point2D>> pointerProperty() {
        return pointer.getReadOnlyProperty();
    }

    /** Shows the whole disc. */
    public void fit() {
        look(1, Point2D.ZERO);
    }

    /** From the disc to this node's coordinates. */
    public Point2D toLocal(Point2D point) {
        Point2D offset = point.subtract(middle).multiply(radiusPixels());
        return new Point2D(getWidth() / 2 + offset.getX(), getHeight() / 2 - offset.getY());
    }

    /** Runs at most once a frame, however many changes asked for it. */
    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, getWidth(), getHeight());
        if (picture == null || getBackground() == null) {
            return;
        }
        Point2D centre = toLocal(Point2D.ZERO);
        double radius = radiusPixels();
        graphics.setImageSmoothing(2 * radius / picture.getWidth() < CRISP_TEXEL_PIXELS);
        graphics.drawImage(picture, centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius);
        graphics.setFill(getBackground().getFills().get(0).getFill());
        graphics.setFillRule(FillRule.EVEN_ODD);
        graphics.beginPath();
        graphics.arc(centre.getX(), centre.getY(), radius - 0.5, radius - 0.5, 0, 360);
        graphics.closePath();
        graphics.rect(0, 0, getWidth(), getHeight());
        graphics.fill();
        overlay.draw(graphics, this::toLocal, radius);
    }

    private double radiusPixels() {
        return zoom * Math.max(1, Math.min(getWidth(), getHeight()) / 2 - MARGIN);
    }

    private Point2D toDisc(double x, double y) {
        return middle.add((x - getWidth() / 2) / radiusPixels(), (getHeight() / 2 - y) / radiusPixels());
    }

    private void press(MouseEvent event) {
        Point2D at = toDisc(event.getX(), event.getY());
        if (event.getButton() == MouseButton.PRIMARY && !panKeyDown && pen != null) {
            pen.press(at, event);
        } else {
            grabbed = at;
        }
    }

    private void drag(MouseEvent event) {
        Point2D at = toDisc(event.getX(), event.getY());
        if (grabbed != null) {
            look(zoom, middle.add(grabbed.subtract(at)));
        } else if (pen != null) {
            pen.drag(at, event);
        }
        pointer.set(Optional.of(toDisc(event.getX(), event.getY())));
    }

    private void release(MouseEvent event) {
        grabbed = null;
        if (event.getButton() == MouseButton.PRIMARY && pen != null) {
            pen.release();
        }
        if (!contains(event.getX(), event.getY())) {
            pointer.set(Optional.empty());
        }
    }

    private void zoomAbout(double x, double y, double factor) {
        Point2D fixed = toDisc(x, y);
        double wanted = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, zoom * factor));
        look(wanted, fixed.add(middle.subtract(fixed).multiply(zoom / wanted)));
    }

    /** The middle of the view stays on the disc, so that the disc cannot be lost. */
    private void look(double newZoom, Point2D newMiddle) {
        zoom = newZoom;
        middle = newMiddle.magnitude() > 1 ? newMiddle.normalize() : newMiddle;
        requestLayout();
    }
}
