package org.lobesmith.app.document;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Painting;

/** A named, immutable highlight shape: a base, turned and scaled, under hand strokes. It paints itself on first use. */
public final class Lobe {
    private final String name;
    private final LobeBase base;
    private final float rotationDegrees;
    private final float scale;
    private final Strokes strokes;
    private @Nullable Painting painting;

    public Lobe(String name, LobeBase base, float rotationDegrees, float scale, Strokes strokes) {
        this.name = name;
        this.base = base;
        this.rotationDegrees = rotationDegrees;
        this.scale = scale;
        this.strokes = strokes;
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
        return new Lobe(name, base, rotationDegrees, scale, strokes);
    }

    public Lobe withBase(LobeBase base) {
        return new Lobe(name, base, rotationDegrees, scale, strokes);
    }

    public Lobe withStrokes(Strokes strokes) {
        return new Lobe(name, base, rotationDegrees, scale, strokes);
    }

    public synchronized Painting painting() {
        if (painting == null) {
            Painting under = base instanceof LobeBase.Image image
                    ? image.pixels()
                    : base instanceof LobeBase.Preset preset
                            ? preset.preset().paint(preset.parameters())
                            : Painting.GGX;
            painting = strokes.isEmpty() ? under : strokes.over(under);
        }
        return painting;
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
