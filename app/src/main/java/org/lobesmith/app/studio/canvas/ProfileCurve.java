package org.lobesmith.app.studio.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.LobeBase.ProfilePoint;
import org.lobesmith.app.paint.Profiles;
import org.lobesmith.app.studio.analysis.Subject;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.ui.control.Tips;
import org.lobesmith.ui.paint.Overlay;
import org.lobesmith.ui.plot.CurveEditor;
import org.lobesmith.ui.plot.Drawing;
import org.lobesmith.ui.plot.Drawing.Caption;
import org.lobesmith.ui.plot.Drawing.Style;
import org.lobesmith.ui.plot.Drawing.Trace;

/** Edits a round lobe as brightness from its centre to its rim, with GGX as a ghost. */
final class ProfileCurve implements CurveEditor.Listener {
    private static final int STEPS = 256;

    private final CurveEditor curve;
    private final Binder<Lobe> lobe;

    private ProfileCurve(CurveEditor curve, Binder<Lobe> lobe) {
        this.curve = curve;
        this.lobe = lobe;
    }

    static void install(CurveEditor curve, Binder<Lobe> lobe, Editor editor) {
        ProfileCurve self = new ProfileCurve(curve, lobe);
        curve.setListener(self);
        Tips.set(
                curve,
                "Brightness from the centre to the rim; GGX is dashed. Click to add a point, and double-click one to remove it.");
        Subject.observe(editor, subject -> subject.ifPresent(self::show));
    }

    @Override
    public void add(Point2D at) {
        edit(profile -> Profiles.add(profile, (float) at.getX(), (float) at.getY()));
    }

    @Override
    public void move(int handle, Point2D to) {
        edit(profile -> Profiles.move(profile, handle, (float) to.getX(), (float) to.getY()));
    }

    @Override
    public void remove(int handle) {
        edit(profile -> Profiles.remove(profile, handle));
    }

    private void edit(UnaryOperator<LobeBase.Profile> change) {
        lobe.edit(
                "Edit curve",
                each -> each.base() instanceof LobeBase.Profile profile ? each.withBase(change.apply(profile)) : each);
    }

    private void show(Subject subject) {
        if (!(subject.lobe().base() instanceof LobeBase.Profile profile)) {
            return;
        }
        double top = Math.max(
                1,
                profile.points().stream().mapToDouble(ProfilePoint::value).max().orElseThrow());
        List<Trace> traces = new ArrayList<>();
        List<Caption> captions = new ArrayList<>();
        for (int level = 0; level <= 1; level++) {
            traces.add(Trace.line(Style.GRID, 0, level, 1, level));
            captions.add(new Caption(level + " ", new Point2D(0, level), Side.LEFT));
        }
        // The curve is drawn before the lobe is scaled, so its angles are those of a scaled roughness.
        for (Overlay.Ring ring : Overlays.rings(
                subject.roughness() * (float) Math.sqrt(subject.lobe().scale()))) {
            traces.add(Trace.line(Style.GRID, ring.radius(), 0, ring.radius(), top));
            captions.add(new Caption(ring.label(), new Point2D(ring.radius(), 0), Side.BOTTOM));
        }
        traces.add(Trace.of(
                Style.GHOST,
                0,
                1,
                STEPS,
                radius -> new Point2D(
                        radius, Painting.GGX.sample((float) radius, 0).r())));
        traces.add(Trace.of(Style.PLAIN, 0, 1, STEPS, radius -> new Point2D(radius, profile.valueAt((float) radius))));
        curve.setDrawing(new Drawing(new Rectangle2D(0, 0, 1, top), false, traces, captions));
        curve.setHandles(profile.points().stream()
                .map(point -> new Point2D(point.radius(), point.value()))
                .toList());
    }
}
