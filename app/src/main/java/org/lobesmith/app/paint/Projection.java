package org.lobesmith.app.paint;

import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;

/**
 * Where the artist is looking while painting. The disc crowds steep slopes towards its rim, so a round, even dab on it
 * shows on a model as a long, faint smear. A stroke made on the model runs in the plane of slopes to undo that.
 */
public enum Projection {
    CANVAS,
    MODEL;

    /** Beyond this slope all of a model reads the outermost texel. */
    private static final double STEEPEST = 10;

    private static final float MAX_GAIN = 64;

    /** From the disc to the plane in which lines are straight and dabs are evenly spaced. */
    DiscPoint unfold(DiscPoint point) {
        double zSquared = Math.max(1 / (1 + STEEPEST * STEEPEST), 1 - squaredLength(point.x(), point.y()));
        return this == CANVAS ? point : scaled(point, 1 / Math.sqrt(zSquared));
    }

    DiscPoint fold(DiscPoint point) {
        return this == CANVAS ? point : scaled(point, 1 / Math.sqrt(1 + squaredLength(point.x(), point.y())));
    }

    /** How much {@link #fold} shrinks lengths around a circle of the disc. Across it, they shrink by the cube. */
    float foreshortening(float radius) {
        return this == CANVAS ? 1 : (float) Math.sqrt(Math.max(0, 1 - radius * radius));
    }

    /** The factor that makes paint at a point of the disc look as bright as it does at the centre. */
    float gain(float x, float y) {
        if (this == CANVAS) {
            return 1;
        }
        float zSquared = 1 - squaredLength(x, y);
        return 1 / Math.max(1 / MAX_GAIN, zSquared * zSquared);
    }

    private static float squaredLength(float x, float y) {
        return x * x + y * y;
    }

    private static DiscPoint scaled(DiscPoint point, double factor) {
        return new DiscPoint((float) (point.x() * factor), (float) (point.y() * factor));
    }
}
