package org.lobesmith.app.studio.shell;

import java.util.Optional;
import org.lobesmith.renderer.frame.SurfacePoint;
import org.lobesmith.renderer.frame.Survey;

/** Takes over the left button in the viewport. Alt with the left button still orbits. */
public interface ViewportTool {
    /** A position in the survey's pixels. One survey serves a whole stroke. */
    record Pointer(Survey survey, double x, double y, boolean shiftDown) {
        public Optional<SurfacePoint> surface() {
            return survey.at((int) Math.floor(x), (int) Math.floor(y));
        }
    }

    /** Starts a stroke. It can arrive after the button is up again, so edit through {@link OpenDocument#gesture}. */
    void press(Pointer pointer);

    void drag(Pointer pointer);

    void release();
}
