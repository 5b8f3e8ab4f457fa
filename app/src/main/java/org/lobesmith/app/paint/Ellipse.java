package org.lobesmith.app.paint;

import java.util.List;
import java.util.stream.IntStream;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;

/** The outline of the ellipse in a dragged box; constrained, a circle. */
final class Ellipse extends Figure {
    private static final int SIDES = 256;

    Ellipse(Easel easel, Ink ink, DiscPoint start) {
        super(easel, ink, start);
    }

    @Override
    DiscPoint constrain(DiscPoint start, DiscPoint end) {
        float width = end.x() - start.x();
        float height = end.y() - start.y();
        float side = Math.max(Math.abs(width), Math.abs(height));
        return new DiscPoint(start.x() + Math.copySign(side, width), start.y() + Math.copySign(side, height));
    }

    @Override
    List<DiscPoint> outline(DiscPoint start, DiscPoint end) {
        DiscPoint centre = Pacer.between(start, end, 0.5);
        return IntStream.rangeClosed(0, SIDES)
                .mapToDouble(corner -> 2 * Math.PI * corner / SIDES)
                .mapToObj(angle ->
                        new DiscPoint((float) (centre.x() + (end.x() - centre.x()) * Math.cos(angle)), (float)
                                (centre.y() + (end.y() - centre.y()) * Math.sin(angle))))
                .toList();
    }
}
