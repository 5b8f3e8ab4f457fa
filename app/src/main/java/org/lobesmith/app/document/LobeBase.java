package org.lobesmith.app.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Painting;

/** What lies under a lobe's hand strokes. */
public sealed interface LobeBase {

    /** A formula; parameters that are left out take their defaults. */
    record Preset(LobePreset preset, Map<String, Float> parameters) implements LobeBase {
        public Preset {
            parameters = Map.copyOf(parameters);
        }
    }

    /** A round lobe, as a curve through points in order of radius. */
    record Profile(List<ProfilePoint> points) implements LobeBase {
        public Profile {
            points = List.copyOf(points);
        }
    }

    /** The brightness at a radius from 0 to 1. */
    record ProfilePoint(float radius, float value) {}

    /** A picture, which the project embeds. {@code source} is the file that it came from, to reload when it changes. */
    record Image(Painting pixels, @Nullable Path source) implements LobeBase {}
}
