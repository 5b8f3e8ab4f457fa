package org.lobesmith.app.paint;

import java.util.function.Consumer;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;

/** Walks a path and reports points at even distances along it, however the path is cut into moves. */
final class Pacer {
    private final double step;
    private final Consumer<DiscPoint> output;
    private DiscPoint position;
    private double untilNext;

    /** Reports the start at once. */
    Pacer(DiscPoint start, double step, Consumer<DiscPoint> output) {
        this.step = step;
        this.output = output;
        this.position = start;
        this.untilNext = step;
        output.accept(start);
    }

    DiscPoint position() {
        return position;
    }

    void moveTo(DiscPoint target) {
        double length = distance(position, target);
        for (; untilNext <= length; untilNext += step) {
            output.accept(between(position, target, untilNext / length));
        }
        untilNext -= length;
        position = target;
    }

    static double distance(DiscPoint from, DiscPoint to) {
        return Math.hypot(to.x() - from.x(), to.y() - from.y());
    }

    static DiscPoint between(DiscPoint from, DiscPoint to, double share) {
        return new DiscPoint(
                (float) (from.x() + (to.x() - from.x()) * share), (float) (from.y() + (to.y() - from.y()) * share));
    }
}
