package org.lobesmith.app.studio.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;
import org.lobesmith.app.studio.analysis.LobeCurves.Reading;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.ui.control.Numbers;
import org.lobesmith.ui.plot.Drawing;
import org.lobesmith.ui.plot.Drawing.Caption;
import org.lobesmith.ui.plot.Drawing.Style;
import org.lobesmith.ui.plot.Drawing.Trace;

/** Lays out a lobe's curves, each over that of plain GGX. */
final class LobeDrawings {
    private static final int DECADES = 3;

    private LobeDrawings() {}

    static Drawing polar(List<Reading> lobe, List<Reading> ghost, float incidenceDegrees, boolean logarithmic) {
        double peak = Stream.concat(lobe.stream(), ghost.stream())
                .mapToDouble(reading -> reading.value().max())
                .max()
                .orElseThrow();
        DoubleUnaryOperator radius =
                value -> logarithmic ? Math.max(0, 1 + Math.log10(value / peak) / DECADES) : value / peak;
        List<Trace> traces = new ArrayList<>();
        List<Caption> captions = new ArrayList<>();
        for (int ring = 1; ring <= DECADES; ring++) {
            double share = (double) ring / DECADES;
            double value = peak * (logarithmic ? Math.pow(10, ring - DECADES) : share);
            traces.add(Trace.of(Style.GRID, -90, 90, 48, degrees -> at(degrees, share)));
            captions.add(new Caption(twoFigures(value), new Point2D(share, 0), Side.BOTTOM));
        }
        for (int degrees = -90; degrees <= 90; degrees += 30) {
            traces.add(new Trace(Style.GRID, List.of(Point2D.ZERO, at(degrees, 1))));
            Side side = Math.abs(degrees) <= 30 ? Side.TOP : degrees < 0 ? Side.LEFT : Side.RIGHT;
            captions.add(new Caption(Math.abs(degrees) + "°", at(degrees, 1.02), side));
        }
        traces.add(new Trace(Style.RAY, List.of(at(-incidenceDegrees, 1), Point2D.ZERO)));
        captions.add(new Caption("light", at(-incidenceDegrees, 0.62), Side.RIGHT));
        addCurves(traces, lobe, ghost, (degrees, value) -> at(degrees, radius.applyAsDouble(value)));
        return new Drawing(new Rectangle2D(-1, 0, 2, 1), true, traces, captions);
    }

    static Drawing energy(List<Reading> lobe, List<Reading> ghost) {
        double top = 1.05;
        List<Trace> traces = new ArrayList<>();
        List<Caption> captions = new ArrayList<>();
        for (int percent = 0; percent <= 100; percent += 25) {
            traces.add(Trace.line(Style.GRID, 0, percent / 100.0, 90, percent / 100.0));
            captions.add(new Caption(percent + "%", new Point2D(0, percent / 100.0), Side.LEFT));
        }
        for (int degrees = 0; degrees <= 90; degrees += 30) {
            traces.add(Trace.line(Style.GRID, degrees, 0, degrees, 1));
            captions.add(new Caption(degrees + "°", new Point2D(degrees, 0), Side.BOTTOM));
        }
        addCurves(traces, lobe, ghost, (degrees, value) -> new Point2D(degrees, Math.min(top, value)));
        return new Drawing(new Rectangle2D(0, 0, 90, top), false, traces, captions);
    }

    /** A grey lobe gets one curve, and a coloured one three. */
    private static void addCurves(
            List<Trace> traces, List<Reading> lobe, List<Reading> ghost, BiFunction<Double, Float, Point2D> place) {
        traces.add(trace(Style.GHOST, ghost, Rgb::g, place));
        if (lobe.stream().map(Reading::value).allMatch(value -> value.equals(Rgb.grey(value.g())))) {
            traces.add(trace(Style.PLAIN, lobe, Rgb::g, place));
        } else {
            traces.add(trace(Style.BLUE, lobe, Rgb::b, place));
            traces.add(trace(Style.GREEN, lobe, Rgb::g, place));
            traces.add(trace(Style.RED, lobe, Rgb::r, place));
        }
    }

    private static Trace trace(
            Style style,
            List<Reading> readings,
            Function<Rgb, Float> channel,
            BiFunction<Double, Float, Point2D> place) {
        return new Trace(
                style,
                readings.stream()
                        .map(reading -> place.apply(reading.degrees(), channel.apply(reading.value())))
                        .toList());
    }

    private static Point2D at(double degrees, double radius) {
        return new Point2D(radius * Math.sin(Math.toRadians(degrees)), radius * Math.cos(Math.toRadians(degrees)));
    }

    private static String twoFigures(double value) {
        return Numbers.format(value, 1 - (int) Math.floor(Math.log10(value)));
    }
}
