package org.lobesmith.app.document;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.builtin.Lazy;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Painting;

/**
 * A named, immutable highlight shape: a base, turned and scaled, under hand strokes. It paints itself on first use,
 * and an edited copy keeps each stage of that work that the edit leaves alone.
 */
public final class Lobe {
    public static final float MIN_SCALE = 0.25f;
    public static final float MAX_SCALE = 4;

    private final String name;
    private final LobeBase base;
    private final float rotationDegrees;
    private final float scale;
    private final Strokes strokes;
    private final Lazy<Painting> plainBase;
    private final Lazy<Painting> placedBase;

    /** Undo holds a lobe for every stroke, and would otherwise hold its painting too. */
    private final Recomputed<Painting> painting;

    /** {@code rotationDegrees} turns the base anticlockwise, and {@code scale} sizes its highlight. */
    public Lobe(String name, LobeBase base, float rotationDegrees, float scale, Strokes strokes) {
        this(name, base, rotationDegrees, scale, strokes, null);
    }

    private Lobe(
            String name, LobeBase base, float rotationDegrees, float scale, Strokes strokes, @Nullable Lobe before) {
        if (!Float.isFinite(rotationDegrees) || !(scale >= MIN_SCALE && scale <= MAX_SCALE)) {
            throw new IllegalArgumentException(
                    "a lobe has a finite rotation and a scale from " + MIN_SCALE + " to " + MAX_SCALE);
        }
        this.name = name;
        this.base = base;
        this.rotationDegrees = rotationDegrees;
        this.scale = scale;
        this.strokes = strokes;
        Lobe donor = before != null && base.equals(before.base) ? before : null;
        Lazy<Painting> plain = donor != null ? donor.plainBase : new Lazy<>(base::paint);
        donor = donor != null && rotationDegrees == donor.rotationDegrees && scale == donor.scale ? donor : null;
        Lazy<Painting> placed = donor != null
                ? donor.placedBase
                : new Lazy<>(() -> Placement.apply(plain.get(), rotationDegrees, scale));
        this.plainBase = plain;
        this.placedBase = placed;
        this.painting = donor != null && strokes.equals(donor.strokes)
                ? donor.painting
                : new Recomputed<>(() -> strokes.over(placed.get(), base.white()));
    }

    public static Lobe of(String name, LobeBase base) {
        return new Lobe(name, base, 0, 1, Strokes.NONE);
    }

    public static Lobe of(String name, LobePreset preset) {
        return of(name, new LobeBase.Preset(preset, Map.of()));
    }

    public String name() {
        return name;
    }

    public LobeBase base() {
        return base;
    }

    public float rotationDegrees() {
        return rotationDegrees;
    }

    public float scale() {
        return scale;
    }

    public Strokes strokes() {
        return strokes;
    }

    public Lobe withName(String name) {
        return new Lobe(name, base, rotationDegrees, scale, strokes, this);
    }

    public Lobe withBase(LobeBase base) {
        return new Lobe(name, base, rotationDegrees, scale, strokes, this);
    }

    public Lobe withRotationDegrees(float rotationDegrees) {
        return new Lobe(name, base, rotationDegrees, scale, strokes, this);
    }

    public Lobe withScale(float scale) {
        return new Lobe(name, base, rotationDegrees, scale, strokes, this);
    }

    public Lobe withStrokes(Strokes strokes) {
        return new Lobe(name, base, rotationDegrees, scale, strokes, this);
    }

    /** The same highlight as one image with no strokes, so that rotation and scale move all of it. */
    public Lobe flattened() {
        return of(name, new LobeBase.Image(painting(), null));
    }

    public Painting painting() {
        return painting.get();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lobe that
                && name.equals(that.name)
                && base.equals(that.base)
                && rotationDegrees == that.rotationDegrees
                && scale == that.scale
                && strokes.equals(that.strokes);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, base);
    }
}
