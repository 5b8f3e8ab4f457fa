package org.lobesmith.app.paint;

import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;

/** One use of a tool, from press to release. Moves are cheap; the picture is made only when it is asked for. */
public interface Gesture {

    /** {@code constrained} asks for a tidy result, such as a circle in place of an ellipse. */
    void dragTo(DiscPoint point, boolean constrained);

    /** Goes on from another point without marking the way there. */
    default void jumpTo(DiscPoint point) {
        dragTo(point, false);
    }

    default void release() {}

    /** The easel as the gesture has left it so far. */
    Easel result();
}
