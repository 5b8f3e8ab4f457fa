package org.lobesmith.renderer.material;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LobePresetTest {

    @Test
    void ggxByDefaultIsPlainGgx() {
        assertThat(LobePreset.GGX.paint(Map.of())).isEqualTo(Painting.GGX);
        assertThat(difference(LobePreset.GGX.paint(Map.of("anisotropy", 1e-4f)), Painting.GGX))
                .isLessThan(1e-3);
    }

    @ParameterizedTest
    @EnumSource
    void everyParameterChangesTheHighlightAndNoneBlanksIt(LobePreset preset) {
        assertThat(preset.parameters()).isNotEmpty();
        for (LobePreset.Parameter parameter : preset.parameters()) {
            // Hue shows only in a saturated lobe.
            Map<String, Float> others = parameter.key().equals("hue") ? Map.of("saturation", 1f) : Map.of();
            Painting low = paint(preset, others, parameter.key(), parameter.min());
            Painting high = paint(preset, others, parameter.key(), 0.1f * parameter.min() + 0.9f * parameter.max());
            assertThat(difference(low, high)).as(parameter.key()).isGreaterThan(0.02);
            assertThat(List.of(low.peak(), high.peak())).allMatch(peak -> Math.abs(peak - 1) < 1e-3);
        }
    }

    @Test
    void noTwoPresetsLookAlike() {
        Map<LobePreset, Painting> earlier = new HashMap<>();
        for (LobePreset preset : LobePreset.values()) {
            Painting painting = preset.paint(Map.of());
            earlier.forEach((other, itsPainting) -> assertThat(difference(painting, itsPainting))
                    .as("%s and %s", preset, other)
                    .isGreaterThan(0.1));
            earlier.put(preset, painting);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.1f, 0.25f, 0.4f})
    void beckmannAndBlinnPhongMatchTheirClosedForms(float tangent) {
        Vector3f half = new Vector3f(tangent, 0, 1).normalize();
        float alphaSquared = 2f / (30 + 2);
        float roughness = (float) Math.pow(alphaSquared, 0.25);
        double beckmann = Math.exp(-tangent * tangent / alphaSquared) / (Math.PI * alphaSquared * Math.pow(half.z, 4));
        double blinnPhong = (30 + 2) / (2 * Math.PI) * Math.pow(half.z, 30);

        assertThat(new Reflectance(LobePreset.BECKMANN.paint(Map.of()), roughness)
                        .distribution(half)
                        .r())
                .isCloseTo((float) beckmann, withinPercentage(1));
        assertThat(new Reflectance(LobePreset.BLINN_PHONG.paint(Map.of("exponent", 30f)), roughness)
                        .distribution(half)
                        .r())
                .isCloseTo((float) blinnPhong, withinPercentage(1));
    }

    @ParameterizedTest
    @ValueSource(floats = {0.2f, 1, 3})
    void theFitFindsTheWidthOfGgx(float width) {
        GgxFit fit = GgxFit.of(Painting.of((x, y) -> ShapeMath.grey(MicrofacetShapes.ggx(x, y, width, width))));

        assertThat(fit.width()).isCloseTo(width, withinPercentage(0.5));
        assertThat(fit.overlap()).isCloseTo(1, within(0.01f));
        assertThat(fit.roughness(0.4f)).isCloseTo(0.4f * (float) Math.sqrt(width), within(0.002f));
    }

    @Test
    void theFitSaysWhenALobeIsUnlikeGgx() {
        assertThat(GgxFit.of(LobePreset.STAR.paint(Map.of())).overlap()).isLessThan(0.75f);
        assertThat(GgxFit.of(Painting.BLACK)).isEqualTo(new GgxFit(1, 0));
    }

    private static Painting paint(LobePreset preset, Map<String, Float> others, String key, float value) {
        Map<String, Float> values = new HashMap<>(others);
        values.put(key, value);
        return preset.paint(values);
    }

    /** The mean absolute difference of W. */
    private static double difference(Painting first, Painting second) {
        float[] a = first.weights();
        float[] b = second.weights();
        double sum = 0;
        for (int at = 0; at < a.length; at++) {
            sum += Math.abs(a[at] - b[at]);
        }
        return sum / a.length;
    }
}
