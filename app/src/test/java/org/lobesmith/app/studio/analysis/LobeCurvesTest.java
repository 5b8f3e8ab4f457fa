package org.lobesmith.app.studio.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.app.studio.analysis.LobeCurves.Reading;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Reflectance;

class LobeCurvesTest {

    @ParameterizedTest
    @ValueSource(floats = {0.02f, 0.055f, 0.2f})
    void thePolarPlotFindsThePeakOfEvenTheNarrowestLobe(float roughness) {
        Reading peak = peak(new LobeCurves(new Reflectance(Painting.GGX, roughness), 0), 40);

        double analytic = 1 / (Math.PI * Math.pow(roughness, 4) * 4 * Math.cos(Math.toRadians(40)));
        assertThat(peak.degrees()).isCloseTo(40, within(0.3));
        assertThat((double) peak.value().g()).isCloseTo(analytic, withinPercentage(2));
    }

    @Test
    void thePlaneChoosesTheSlice() {
        Reflectance streak = new Reflectance(LobePreset.BRUSHED.paint(Map.of()), 0.4f);

        assertThat(spreadDegrees(new LobeCurves(streak, 0)))
                .isGreaterThan(3 * spreadDegrees(new LobeCurves(streak, 90)));
    }

    @ParameterizedTest
    @EnumSource
    void noPresetIsPlottedAsMakingEnergy(LobePreset preset) {
        List<Reading> energy = new LobeCurves(new Reflectance(preset.paint(Map.of()), 0.4f), 0).energy();

        assertThat(energy)
                .allSatisfy(reading -> assertThat(reading.value().max()).isBetween(0.3f, 1.01f));
    }

    private static Reading peak(LobeCurves curves, float incidenceDegrees) {
        return curves.scattering(incidenceDegrees).stream()
                .max(Comparator.comparing(reading -> reading.value().g()))
                .orElseThrow();
    }

    private static double spreadDegrees(LobeCurves curves) {
        float half = peak(curves, 0).value().g() / 2;
        return curves.scattering(0).stream()
                .filter(reading -> reading.value().g() > half)
                .mapToDouble(Reading::degrees)
                .max()
                .orElseThrow();
    }
}
