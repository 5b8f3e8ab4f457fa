package org.lobesmith.app.studio.canvas;

import java.util.List;
import javafx.geometry.Point2D;
import org.lobesmith.app.paint.Brush;
import org.lobesmith.app.paint.DegreeGuide;
import org.lobesmith.app.paint.Symmetry;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;
import org.lobesmith.ui.control.Numbers;
import org.lobesmith.ui.paint.Overlay;

/** The guides and the brush's outline, as the paint surface takes them. */
final class Overlays {
    private Overlays() {}

    static List<Overlay.Ring> rings(float roughness) {
        return DegreeGuide.at(roughness).stream()
                .map(guide -> new Overlay.Ring(guide.radius(), Numbers.format(guide.degrees(), 2) + "°"))
                .toList();
    }

    /** The axis of a mirror, or one spoke for each fold. */
    static List<Point2D> spokes(Symmetry symmetry) {
        if (symmetry.turns()) {
            return symmetry.withKind(Symmetry.Kind.FOLDS).images(new DiscPoint(0, 1)).stream()
                    .map(Overlays::toPoint)
                    .toList();
        }
        return symmetry.mirrors() ? List.of(new Point2D(0, 1), new Point2D(0, -1)) : List.of();
    }

    static List<Overlay.Tip> tips(Brush brush, DiscPoint at) {
        if (brush.symmetry().isRadial()) {
            double radius = Math.hypot(at.x(), at.y());
            return List.of(
                    new Overlay.Tip(Point2D.ZERO, Math.max(0, radius - brush.radius())),
                    new Overlay.Tip(Point2D.ZERO, radius + brush.radius()));
        }
        return brush.symmetry().images(at).stream()
                .map(image -> new Overlay.Tip(toPoint(image), brush.radius()))
                .toList();
    }

    private static Point2D toPoint(DiscPoint point) {
        return new Point2D(point.x(), point.y());
    }
}
