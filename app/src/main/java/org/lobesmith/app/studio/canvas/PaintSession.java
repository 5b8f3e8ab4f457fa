package org.lobesmith.app.studio.canvas;

import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.table.Lobes;
import org.lobesmith.app.paint.Brush;
import org.lobesmith.app.paint.Easel;
import org.lobesmith.app.paint.Gesture;
import org.lobesmith.app.paint.Projection;
import org.lobesmith.app.paint.Tool;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.app.studio.shell.Selection;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;

/** The chosen tool and brush, and the stroke in progress, which the canvas and the viewport share. */
final class PaintSession {
    private final OpenDocument document;
    private final Selection selection;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.BRUSH);
    private final ObjectProperty<Brush> brush = new SimpleObjectProperty<>(Brush.DEFAULT);
    private @Nullable Stroke stroke;

    /** Where the last stroke ended: a click with Shift draws a line from there. */
    private @Nullable DiscPoint lastPoint;

    PaintSession(OpenDocument document, Selection selection) {
        this.document = document;
        this.selection = selection;
    }

    ObjectProperty<Tool> toolProperty() {
        return tool;
    }

    ObjectProperty<Brush> brushProperty() {
        return brush;
    }

    void changeBrush(UnaryOperator<Brush> change) {
        brush.set(change.apply(brush.get()));
    }

    /** Starts a stroke on the selected lobe. */
    void press(Tool used, Projection projection, DiscPoint at, boolean shiftDown) {
        release();
        selection.lobeProperty().get().ifPresent(lobe -> {
            if (used != Tool.PICKER) {
                Lobes.requireUnlocked(document.project(), lobe.name());
            }
            stroke = new Stroke(used, new Easel(lobe, brush.get(), projection), at, shiftDown);
            stroke.showSoon();
        });
    }

    void drag(DiscPoint to, boolean shiftDown) {
        if (stroke != null) {
            stroke.gesture.dragTo(to, shiftDown);
            stroke.moved(to);
        }
    }

    /** Carries the stroke to another point without marking the way. */
    void jump(DiscPoint to) {
        if (stroke != null) {
            stroke.gesture.jumpTo(to);
            stroke.moved(to);
        }
    }

    void release() {
        if (stroke != null) {
            stroke.finish();
            stroke = null;
        }
    }

    private final class Stroke {
        private final Tool used;
        private final Easel easel;
        private final OpenDocument.Gesture step;
        private Gesture gesture;
        private DiscPoint position;
        private @Nullable DiscPoint lineStart;
        private Lobe written;
        private boolean outdated;

        Stroke(Tool used, Easel easel, DiscPoint at, boolean shiftDown) {
            this.used = used;
            this.easel = easel;
            step = document.gesture(used.label());
            gesture = used.begin(easel, at, shiftDown);
            position = at;
            lineStart = shiftDown && used.isFreehand() ? lastPoint : null;
            written = easel.lobe();
        }

        void moved(DiscPoint to) {
            if (!to.equals(position)) {
                lineStart = null;
            }
            position = to;
            showSoon();
        }

        /** Pointer events that are already queued come first, so a burst of them makes one picture. */
        void showSoon() {
            if (!outdated) {
                outdated = true;
                Platform.runLater(() -> {
                    if (outdated) {
                        show();
                    }
                });
            }
        }

        void finish() {
            if (lineStart != null) {
                gesture = used.begin(easel, lineStart, true);
                gesture.dragTo(position, false);
            }
            gesture.release();
            show();
            if (used.hasTip()) {
                lastPoint = position;
            }
        }

        private void show() {
            outdated = false;
            // An undo or a reload during the stroke wins over the rest of it.
            if (document.project().lobe(written.name()).filter(written::equals).isPresent()) {
                Easel result = gesture.result();
                if (used == Tool.PICKER) {
                    brush.set(result.brush());
                }
                written = result.lobe();
                step.edit(project -> project.put(result.lobe()));
            }
        }
    }
}
