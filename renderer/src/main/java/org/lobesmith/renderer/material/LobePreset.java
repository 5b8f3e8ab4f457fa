package org.lobesmith.renderer.material;

import java.util.List;
import java.util.Map;

/** The ready-made lobes. Each is a formula, so a project saves only its name and parameters. */
public enum LobePreset {
    GGX;

    /** A number that shapes a preset. {@code key} is its name in a project file. */
    public record Parameter(String key, String label, float min, float max, float defaultValue) {}

    public List<Parameter> parameters() {
        return List.of();
    }

    /** Paints the preset; a parameter that is left out takes its default. */
    public Painting paint(Map<String, Float> values) {
        return Painting.GGX;
    }
}
