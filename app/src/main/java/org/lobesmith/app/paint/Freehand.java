package org.lobesmith.app.paint;

import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;
import org.lobesmith.renderer.material.Painting;

/** Follows the pointer. Smoothing and dabs both go by distance, so neither depends on the rate of events. */
final class Freehand extends Mark {
    private static final double SMOOTHING_STEP = 1.0 / Painting.SIZE;

    /** How far the brush trails the pointer at full smoothing, in radii of the disc. */
    private static final double LONGEST_TRAIL = 0.3;

    private final double trail;
    private Pacer dabs;
    private Pacer pointer;

    Freehand(Easel easel, Ink ink, DiscPoint start) {
        super(easel, ink);
        trail = LONGEST_TRAIL * easel.brush().smoothing();
        dabs = new Pacer(projection.unfold(start), mask.spacing(), mask::dab);
        pointer = new Pacer(projection.unfold(start), SMOOTHING_STEP, this::pull);
    }

    @Override
    public void dragTo(DiscPoint point, boolean constrained) {
        pointer.moveTo(projection.unfold(point));
    }

    @Override
    public void jumpTo(DiscPoint point) {
        release();
        dabs = new Pacer(projection.unfold(point), mask.spacing(), mask::dab);
        pointer = new Pacer(projection.unfold(point), SMOOTHING_STEP, this::pull);
    }

    /** The brush catches up, so that a stroke ends where the pointer did. */
    @Override
    public void release() {
        dabs.moveTo(pointer.position());
    }

    private void pull(DiscPoint towards) {
        dabs.moveTo(Pacer.between(dabs.position(), towards, SMOOTHING_STEP / (SMOOTHING_STEP + trail)));
    }
}
