package org.lobesmith.app.studio.canvas;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.paint.Projection;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.ViewportTool;
import org.lobesmith.renderer.frame.SurfacePoint;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;

/** Paints from the viewport: each pixel stands for the point of its slot's lobe that the key light reads there. */
final class ModelPainter implements ViewportTool {
    private static final double STEP_PIXELS = 2;

    /** Neighbouring pixels that read points further apart than this lie across an edge, which no stroke should join. */
    private static final double EDGE = 0.2;

    private final Editor editor;
    private final PaintSession session;
    private @Nullable Pointer previous;
    private @Nullable DiscPoint touching;

    /** The lobe that the stroke first met; it passes over all others. */
    private @Nullable String lobe;

    ModelPainter(Editor editor, PaintSession session) {
        this.editor = editor;
        this.session = session;
    }

    @Override
    public void press(Pointer pointer) {
        // A refused stroke may never have been released.
        release();
        previous = pointer;
        visit(pointer);
        if (lobe == null) {
            editor.status().say("Nothing to paint here: start on a material that the key light reaches.");
        }
    }

    /** The way from pixels to the disc bends, so it is walked in small steps whatever the rate of events. */
    @Override
    public void drag(Pointer pointer) {
        Pointer from = Objects.requireNonNullElse(previous, pointer);
        previous = pointer;
        int steps = (int) Math.ceil(Math.hypot(pointer.x() - from.x(), pointer.y() - from.y()) / STEP_PIXELS);
        for (int step = 1; step <= steps; step++) {
            visit(new Pointer(
                    pointer.survey(),
                    from.x() + (pointer.x() - from.x()) * step / steps,
                    from.y() + (pointer.y() - from.y()) * step / steps,
                    pointer.shiftDown()));
        }
    }

    @Override
    public void release() {
        session.release();
        previous = null;
        touching = null;
        lobe = null;
    }

    private void visit(Pointer pointer) {
        Optional<SurfacePoint> surface = pointer.surface();
        DiscPoint point = surface.flatMap(SurfacePoint::keyLightPoint).orElse(null);
        NamedMaterial material = surface.flatMap(
                        hit -> editor.document().project().materialIn(hit.slot()))
                .orElse(null);
        if (point == null || material == null || (lobe != null && !lobe.equals(material.lobe()))) {
            touching = null;
            return;
        }
        if (lobe == null) {
            lobe = material.lobe();
            editor.selection().select(material.name());
            session.press(session.toolProperty().get(), Projection.MODEL, point, pointer.shiftDown());
        } else if (touching != null && Math.hypot(point.x() - touching.x(), point.y() - touching.y()) < EDGE) {
            session.drag(point, pointer.shiftDown());
        } else {
            session.jump(point);
        }
        touching = point;
    }
}
