package org.lobesmith.ui.paint;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/**
 * What a {@link PaintSurface} draws over its picture, in the disc's units.
 *
 * @param spokes the far ends of lines from the centre
 * @param tips where the brush would land
 */
public record Overlay(List<Overlay.Ring> rings, List<Point2D> spokes, List<Overlay.Tip> tips) {
    public static final Overlay NONE = new Overlay(List.of(), List.of(), List.of());

    /** A dark line beside a light one shows on any paint. */
    private static final Color DARK_GUIDE = Color.gray(0, 0.22);

    private static final Color GUIDE = Color.gray(1, 0.2);

    private static final Color RIM = Color.gray(0.36);
    private static final Color SPOKE = Color.rgb(90, 160, 240, 0.6);
    private static final Color SHADOW = Color.gray(0, 0.55);
    private static final Color BRIGHT = Color.gray(0.92);
    private static final Font LABEL = Font.font("Inter", 10);

    /** Labels run down to the right, between the common axes of symmetry. */
    private static final Point2D LABEL_DIRECTION = new Point2D(0.6, -0.8);

    /** A labelled circle about the centre. */
    public record Ring(double radius, String label) {}

    public record Tip(Point2D centre, double radius) {}

    void draw(GraphicsContext graphics, UnaryOperator<Point2D> toPixels, double scale) {
        Point2D centre = toPixels.apply(Point2D.ZERO);
        circle(graphics, centre, scale, RIM);
        for (Ring ring : rings) {
            circle(graphics, centre, ring.radius() * scale + 0.5, DARK_GUIDE);
            circle(graphics, centre, ring.radius() * scale - 0.5, GUIDE);
        }
        graphics.setStroke(SPOKE);
        if (!rings.isEmpty()) {
            graphics.strokeLine(centre.getX() - 4, centre.getY(), centre.getX() + 4, centre.getY());
            graphics.strokeLine(centre.getX(), centre.getY() - 4, centre.getX(), centre.getY() + 4);
        }
        spokes.stream()
                .map(toPixels)
                .forEach(end -> graphics.strokeLine(centre.getX(), centre.getY(), end.getX(), end.getY()));
        rings.forEach(ring -> label(graphics, toPixels.apply(LABEL_DIRECTION.multiply(ring.radius())), ring.label()));
        for (Tip tip : tips) {
            circle(graphics, toPixels.apply(tip.centre()), tip.radius() * scale + 1, SHADOW);
            circle(graphics, toPixels.apply(tip.centre()), tip.radius() * scale, BRIGHT);
        }
    }

    private static void circle(GraphicsContext graphics, Point2D centre, double radius, Color colour) {
        graphics.setStroke(colour);
        graphics.strokeOval(centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius);
    }

    private static void label(GraphicsContext graphics, Point2D at, String text) {
        double x = Math.rint(at.getX());
        double y = Math.rint(at.getY());
        double halfWidth = 2 + 3 * text.length();
        graphics.setFill(SHADOW);
        graphics.fillRoundRect(x - halfWidth, y - 6, 2 * halfWidth, 12, 6, 6);
        graphics.setFont(LABEL);
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setFill(BRIGHT);
        graphics.fillText(text, x, y);
    }
}
