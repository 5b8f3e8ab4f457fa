package org.lobesmith.renderer.material;

import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The ready-made lobes. Each is a formula, so a project saves only its name and parameters. */
public enum LobePreset {
    GGX("GGX", p -> MicrofacetShapes.ggx(p[0]), number("anisotropy", "Anisotropy", 0, 1, 0)),
    BECKMANN("Beckmann", p -> MicrofacetShapes.beckmann(p[0]), number("anisotropy", "Anisotropy", 0, 1, 0)),
    BLINN_PHONG("Blinn-Phong", p -> MicrofacetShapes.blinnPhong(p[0]), number("exponent", "Exponent", 1, 64, 4)),
    CLEAR_COAT(
            "Clear coat",
            p -> MicrofacetShapes.clearCoat(p[0], p[1]),
            number("width", "Coat width", 0.05f, 0.6f, 0.16f),
            number("share", "Coat share", 0, 1, 0.16f)),
    HAZE(
            "Haze",
            p -> MicrofacetShapes.haze(p[0], p[1], p[2]),
            number("width", "Haze width", 1, 4, 2.2f),
            number("share", "Haze share", 0, 1, 0.8f),
            number("warmth", "Warmth", -1, 1, 0)),
    TOON(
            "Toon",
            p -> GraphicShapes.toon(p[0], p[1], (int) p[2]),
            number("size", "Size", 0.1f, 0.85f, 0.5f),
            number("softness", "Softness", 0, 1, 0.04f),
            count("bands", "Bands", 1, 4, 2)),
    RING(
            "Ring",
            p -> GraphicShapes.ring(p[0], p[1], p[2], p[3], p[4]),
            number("radius", "Radius", 0.1f, 0.9f, 0.55f),
            number("width", "Width", 0.02f, 0.4f, 0.08f),
            number("core", "Core", 0, 1, 0.8f),
            number("hue", "Hue", 0, 360, 205),
            number("saturation", "Saturation", 0, 1, 0)),
    BRUSHED(
            "Brushed",
            p -> MicrofacetShapes.brushed(p[0], p[1]),
            number("anisotropy", "Anisotropy", 0, 1, 0.75f),
            number("grooves", "Grooves", 0, 1, 0.35f)),
    SATIN(
            "Satin",
            p -> MicrofacetShapes.satin(p[0], p[1], p[2]),
            number("split", "Split", 0, 0.7f, 0.32f),
            number("width", "Width", 0.05f, 0.4f, 0.15f),
            number("weft", "Weft", 0, 1, 0.2f)),
    VELVET(
            "Velvet",
            p -> MicrofacetShapes.velvet(p[0], p[1]),
            number("tightness", "Tightness", 1, 32, 14),
            number("fill", "Fill", 0, 0.5f, 0.01f)),
    STAR(
            "Star",
            p -> GraphicShapes.star((int) p[0], p[1], p[2], p[3]),
            count("points", "Points", 3, 12, 4),
            number("size", "Size", 0.2f, 0.98f, 0.88f),
            number("sharpness", "Sharpness", 0, 1, 0.7f),
            number("glow", "Glow", 0, 1, 0.25f)),
    IRIDESCENT(
            "Iridescent",
            p -> MicrofacetShapes.iridescent(p[0], p[1], p[2]),
            number("cycles", "Cycles", 0.25f, 5, 1.6f),
            number("hue", "Hue", 0, 360, 150),
            number("saturation", "Saturation", 0, 1, 0.7f)),
    GLITTER(
            "Glitter",
            p -> GraphicShapes.glitter((int) p[0], p[1], (int) p[2]),
            count("density", "Density", 6, 40, 20),
            number("saturation", "Saturation", 0, 1, 0.45f),
            count("seed", "Seed", 1, 99, 1)),
    WINDOW(
            "Window",
            p -> GraphicShapes.window((int) p[0], p[1], p[2], p[3]),
            count("panes", "Panes", 1, 4, 2),
            number("size", "Size", 0.15f, 0.7f, 0.48f),
            number("bars", "Bars", 0.02f, 0.4f, 0.14f),
            number("softness", "Softness", 0, 1, 0.05f)),
    HEART(
            "Heart",
            p -> GraphicShapes.heart(p[0], p[1], p[2]),
            number("size", "Size", 0.2f, 0.85f, 0.6f),
            number("softness", "Softness", 0, 1, 0.03f),
            number("glow", "Glow", 0, 1, 0.2f)),
    CRESCENT(
            "Crescent",
            p -> GraphicShapes.crescent(p[0], p[1], p[2]),
            number("size", "Size", 0.2f, 0.85f, 0.6f),
            number("thickness", "Thickness", 0.1f, 1, 0.4f),
            number("softness", "Softness", 0, 1, 0.05f));

    /**
     * A number that shapes a preset.
     *
     * @param key its name in a project file
     * @param whole whether it is a count
     */
    public record Parameter(String key, String label, float min, float max, float defaultValue, boolean whole) {

        /** This parameter's value among those given: its default if left out, and always within its range. */
        public float in(Map<String, Float> values) {
            float value = Math.max(min, Math.min(max, values.getOrDefault(key, defaultValue)));
            return whole ? Math.round(value) : value;
        }
    }

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // a stateless lambda
    private final Function<float[], Painting.Shape> formula;

    @SuppressWarnings("ImmutableEnumChecker") // from List.of
    private final List<Parameter> parameters;

    LobePreset(String label, Function<float[], Painting.Shape> formula, Parameter... parameters) {
        this.label = label;
        this.formula = formula;
        this.parameters = List.of(parameters);
    }

    /** The name that artists see. */
    public String label() {
        return label;
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    /** Paints the preset with its peak at 1; a parameter that is left out takes its default. */
    public Painting paint(Map<String, Float> values) {
        float[] arguments = new float[parameters.size()];
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] = parameters.get(index).in(values);
        }
        if (this == GGX && arguments[0] == 0) {
            return Painting.GGX;
        }
        return Painting.of(formula.apply(arguments)).withPeak(1);
    }

    private static Parameter number(String key, String label, float min, float max, float defaultValue) {
        return new Parameter(key, label, min, max, defaultValue, false);
    }

    private static Parameter count(String key, String label, int min, int max, int defaultValue) {
        return new Parameter(key, label, min, max, defaultValue, true);
    }
}
