package org.lobesmith.app.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.app.document.LobeBase.Profile;
import org.lobesmith.app.document.LobeBase.ProfilePoint;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.GgxFit;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Painting;

class LobeTest {

    @Test
    void rotationIsAnticlockwise() {
        Painting spotOnTheRight = Painting.of((x, y) -> Rgb.grey(Math.hypot(x - 0.5, y) < 0.1 ? 1 : 0));

        Painting turned = Lobe.of("Spot", new LobeBase.Image(spotOnTheRight, null))
                .withRotationDegrees(90)
                .painting();

        assertThat(turned.sample(0, 0.5f).r()).isCloseTo(1, within(1e-4f));
        assertThat(turned.sample(0.5f, 0).r()).isZero();
    }

    @ParameterizedTest
    @ValueSource(floats = {0.25f, 0.6f, 2, 4})
    void scaledGgxIsGgxOfAnotherWidth(float scale) {
        GgxFit fit = GgxFit.of(Lobe.of("Plain", LobePreset.GGX).withScale(scale).painting());

        assertThat(fit.width()).isCloseTo(scale, withinPercentage(1));
        assertThat(fit.overlap()).isGreaterThan(0.99f);
    }

    @Test
    void editsKeepTheWorkThatTheyLeaveAlone() {
        Lobe lobe = Lobe.of("Star", LobePreset.STAR).withRotationDegrees(20).withStrokes(halfCover());

        assertThat(lobe.withName("Other").painting()).isSameAs(lobe.painting());
        assertThat(lobe.withStrokes(Strokes.NONE).painting())
                .isSameAs(lobe.withStrokes(Strokes.NONE).painting());
        assertThat(lobe.withScale(2).painting()).isNotEqualTo(lobe.painting());
    }

    @Test
    void strokesAreAsStrongOnABrightImageAsOnADimOne() {
        Painting dim = Lobe.of("Dim", new LobeBase.Image(Painting.GGX.withPeak(1 / 64f), null))
                .withStrokes(halfCover())
                .painting();
        Painting bright = Lobe.of("Bright", new LobeBase.Image(Painting.GGX.withPeak(1024), null))
                .withStrokes(halfCover())
                .painting();

        assertThat(dim.weights()).isEqualTo(bright.weights());
    }

    @Test
    void aProfilePassesThroughItsPointsWithoutOvershoot() {
        Profile profile = new Profile(List.of(
                new ProfilePoint(0.1f, 1),
                new ProfilePoint(0.4f, 0.95f),
                new ProfilePoint(0.42f, 0.1f),
                new ProfilePoint(0.9f, 0)));

        profile.points()
                .forEach(point -> assertThat(profile.valueAt(point.radius())).isCloseTo(point.value(), within(1e-6f)));
        for (int step = 0; step < 200; step++) {
            assertThat(profile.valueAt((step + 1) / 200f)).isBetween(-1e-6f, profile.valueAt(step / 200f) + 1e-6f);
        }
        assertThat(profile.paint().sample(0, -0.3f).g()).isCloseTo(profile.valueAt(0.3f), within(1e-3f));
    }

    @Test
    void meaninglessValuesAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Lobe.of("Plain", LobePreset.GGX).withScale(0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Profile(List.of(new ProfilePoint(0.5f, 1), new ProfilePoint(0.5f, 0))));
    }

    private static Strokes halfCover() {
        float[] rgba = new float[4 * Painting.TEXELS];
        Arrays.fill(rgba, 0.5f);
        return Strokes.copyOf(rgba);
    }
}
