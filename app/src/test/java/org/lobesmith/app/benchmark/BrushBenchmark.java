package org.lobesmith.app.benchmark;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.lobesmith.app.document.History;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.paint.Brush;
import org.lobesmith.app.paint.Easel;
import org.lobesmith.app.paint.Gesture;
import org.lobesmith.app.paint.Projection;
import org.lobesmith.app.paint.Symmetry;
import org.lobesmith.app.paint.Tool;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.LobeSampler;
import org.lobesmith.renderer.material.Painting;

/** Times a stroke's work on the JavaFX thread, and the rebuilding of a lobe's tables after each pointer event. */
public final class BrushBenchmark {
    private static final int WARM_UP_STROKES = 6;
    private static final int STROKES = 8;
    private static final int EVENTS = 50;

    /** As many as the renderer uploads. */
    private static final int LOBE_SAMPLES = 2048;

    private BrushBenchmark() {}

    public static void main(String[] arguments) {
        Brush largest = Brush.DEFAULT
                .withSize(Brush.MAX_SIZE)
                .withFlow(0.3f)
                .withSymmetry(new Symmetry(Symmetry.Kind.FOLDS, 8));
        Timings.header("Stroke", "Press, median (ms)", "Event, median / 95% (ms)", "Tables, median / 95% (ms)");
        for (Tool tool : List.of(Tool.BRUSH, Tool.ERASER, Tool.BLUR, Tool.LINE, Tool.ELLIPSE)) {
            report(tool.label() + ", size 256, 8-fold", tool, largest, Projection.CANVAS);
        }
        report("Brush on the model, size 256, 8-fold", Tool.BRUSH, largest, Projection.MODEL);
        report(
                "Brush, size 256, radial",
                Tool.BRUSH,
                largest.withSymmetry(new Symmetry(Symmetry.Kind.RADIAL, 1)),
                Projection.CANVAS);
        report("Fill, 8-fold", Tool.FILL, largest.withTolerance(1), Projection.CANVAS);
        report("Brush, size 1, 8-fold", Tool.BRUSH, largest.withSize(1), Projection.CANVAS);
        report("Ellipse, size 8, 8-fold", Tool.ELLIPSE, largest.withSize(8), Projection.CANVAS);
    }

    /** The pointer circles fast, 15 texels an event, and every event is shown: none is merged with the next. */
    private static void report(String name, Tool tool, Brush brush, Projection projection) {
        double[] events = new double[STROKES * EVENTS];
        double[] tables = new double[events.length];
        double[] presses = new double[STROKES];
        History history = new History(Project.EMPTY.put(Lobe.of("Star", LobePreset.STAR)));
        for (int stroke = -WARM_UP_STROKES; stroke < STROKES; stroke++) {
            Lobe before = history.current().lobes().get(0);
            long pressed = System.nanoTime();
            Gesture gesture = tool.begin(new Easel(before, brush, projection), pointer(0), false);
            presses[Math.max(0, stroke)] = (System.nanoTime() - pressed) / 1e6;
            for (int event = 0; event < EVENTS; event++) {
                long start = System.nanoTime();
                gesture.dragTo(pointer(event + 1), false);
                Lobe lobe = gesture.result().lobe();
                history.record(name, history.current().put(lobe), gesture);
                long painted = System.nanoTime();
                rebuildTables(lobe.painting());
                int at = Math.max(0, stroke) * EVENTS + event;
                events[at] = (painted - start) / 1e6;
                tables[at] = (System.nanoTime() - painted) / 1e6;
            }
            history.undo();
        }
        Timings.row(name, Timings.median(presses), percentiles(events), percentiles(tables));
    }

    private static void rebuildTables(Painting painting) {
        float sum = painting.weights()[0] + painting.masking().table().get(0);
        if (LobeSampler.draw(painting, LOBE_SAMPLES).size() + sum < 0) {
            throw new AssertionError("no table holds a negative number");
        }
    }

    private static DiscPoint pointer(int event) {
        return new DiscPoint(0.6f * (float) Math.cos(0.2 * event), 0.6f * (float) Math.sin(0.2 * event));
    }

    private static String percentiles(double[] millis) {
        Arrays.sort(millis);
        return String.format(Locale.ROOT, "%.2f / %.2f", millis[millis.length / 2], millis[millis.length * 95 / 100]);
    }
}
