package org.lobesmith.app.paint;

import java.util.List;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;

/** A line; constrained, it lies at a multiple of 15 degrees. */
final class StraightLine extends Figure {
    private static final double SNAP = Math.toRadians(15);

    private final boolean snaps;

    StraightLine(Easel easel, Ink ink, DiscPoint start, boolean snaps) {
        super(easel, ink, start);
        this.snaps = snaps;
    }

    @Override
    DiscPoint constrain(DiscPoint start, DiscPoint end) {
        if (!snaps) {
            return end;
        }
        double length = Pacer.distance(start, end);
        double angle = SNAP * Math.rint(Math.atan2(end.y() - start.y(), end.x() - start.x()) / SNAP);
        return new DiscPoint(
                (float) (start.x() + length * Math.cos(angle)), (float) (start.y() + length * Math.sin(angle)));
    }

    @Override
    List<DiscPoint> outline(DiscPoint start, DiscPoint end) {
        return List.of(start, end);
    }
}
