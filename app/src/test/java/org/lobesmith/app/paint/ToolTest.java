package org.lobesmith.app.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.BiFunction;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Reflectance;

class ToolTest {
    private static final Lobe BLANK = Lobe.of("Blank", new LobeBase.Image(Painting.BLACK, null));
    private static final Lobe PLAIN = Lobe.of("Plain", LobePreset.GGX);
    private static final Brush HARD = Brush.DEFAULT.withHardness(1).withSmoothing(0);

    @ParameterizedTest
    @ValueSource(floats = {1, 16, 256})
    void fiveAndFiveHundredEventsPaintAlike(float size) {
        Brush brush = Brush.DEFAULT.withSize(size).withFlow(0.4f).withSmoothing(0.6f);

        Painting few = alongACorner(brush, 5);
        Painting many = alongACorner(brush, 500);

        assertThat(few.peak()).isGreaterThan(0.1f);
        assertThat(largestDifference(few, many)).isLessThan(1e-3f);
    }

    @Test
    void theBrushPaintsItsHdrColourAtItsSize() {
        Brush brush = HARD.withSize(64).withColour(new Rgb(1, 0.5f, 0)).withIntensity(8);

        Painting painting = use(Tool.BRUSH, BLANK, brush, 0.25f, 0.5f).painting();

        assertThat(painting.sample(0.25f, 0.5f)).isEqualTo(new Rgb(8, 4, 0));
        assertThat(painting.sample(0.25f + 0.23f, 0.5f).r()).isEqualTo(8);
        assertThat(painting.sample(0.25f + 0.27f, 0.5f).r()).isZero();
    }

    @Test
    void softnessFadesTheEdgeAndLowFlowBuildsUp() {
        Brush soft = HARD.withSize(64).withHardness(0);
        Lobe once = use(Tool.BRUSH, BLANK, HARD.withFlow(0.2f), -0.5f, 0, 0.5f, 0);
        Lobe twice = use(Tool.BRUSH, once, HARD.withFlow(0.2f), -0.5f, 0, 0.5f, 0);

        assertThat(level(use(Tool.BRUSH, BLANK, soft, 0, 0), 0.18f, 0)).isBetween(0.1f, 0.5f);
        assertThat(level(once, 0, 0)).isBetween(0.2f, 0.5f);
        assertThat(level(twice, 0, 0)).isBetween(level(once, 0, 0) + 0.1f, 0.9f);
    }

    @Test
    void theEraserDarkensAPresetAndRestoreBringsItBack() {
        Lobe erased = use(Tool.ERASER, PLAIN, HARD, -0.3f, 0, 0.3f, 0);
        Lobe restored = use(Tool.RESTORE, erased, HARD.withSize(40), -0.3f, 0, 0.3f, 0);

        assertThat(level(erased, 0, 0)).isZero();
        assertThat(restored).isEqualTo(PLAIN);
    }

    @Test
    void blurSoftensTheBaseAndKeepsItsEnergy() {
        Lobe toon = Lobe.of("Toon", LobePreset.TOON);

        Lobe blurred = use(Tool.BLUR, toon, HARD.withSize(256), 0, 0);

        assertThat(level(toon, 0.56f, 0)).isZero();
        assertThat(level(blurred, 0.56f, 0)).isGreaterThan(0.02f).isCloseTo(level(blurred, 0, -0.56f), within(1e-5f));
        assertThat(blurred.painting().normalisation())
                .isCloseTo(toon.painting().normalisation(), withinPercentage(0.1));
    }

    @Test
    void aLineLeavesNoTraceOfItsPreviewsAndSnaps() {
        Gesture line =
                Tool.LINE.begin(new Easel(BLANK, HARD.withSize(4), Projection.CANVAS), new DiscPoint(0, 0), false);
        line.dragTo(new DiscPoint(0, 0.8f), false);
        assertThat(level(line.result().lobe(), 0, 0.8f)).isEqualTo(1);

        line.dragTo(new DiscPoint(0.8f, 0.08f), true);

        assertThat(level(line.result().lobe(), 0, 0.4f)).isZero();
        assertThat(level(line.result().lobe(), 0.75f, 0)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"2, 1", "6, 1", "16, 0.6", "24, 0"})
    void fillStaysInsideAnEllipseAndLeavesNoSeam(float size, float hardness) {
        Lobe outline = use(Tool.ELLIPSE, BLANK, HARD.withSize(size).withHardness(hardness), -0.6f, -0.3f, 0.6f, 0.3f);
        assertThat(List.of(level(outline, 0.6f, 0), level(outline, 0, -0.3f))).allMatch(level -> level > 0.9f);
        assertThat(level(outline, 0, 0)).isZero();

        Lobe filled = use(Tool.FILL, outline, HARD, 0.1f, 0.1f);

        for (float x = 0; x < 0.6f; x += 0.004f) {
            assertThat(level(filled, x, 0)).isGreaterThan(0.9f);
        }
        assertThat(level(filled, 0, 0.5f)).isZero();
    }

    @Test
    void paintingWithAPickedColourChangesNothingThere() {
        Lobe bright = Lobe.of("Bright", new LobeBase.Image(Painting.GGX.withPeak(500), null));
        Lobe painted =
                use(Tool.BRUSH, bright, HARD.withColour(new Rgb(0.5f, 1, 0)).withIntensity(4), 0, 0);

        Brush picked = Tool.PICKER
                .begin(new Easel(painted, HARD, Projection.CANVAS), new DiscPoint(0, 0), false)
                .result()
                .brush();

        assertThat(picked.intensity()).isCloseTo(4, within(1e-5f));
        assertThat(picked.colour().r()).isCloseTo(0.5f, within(1e-5f));
        assertThat(level(use(Tool.BRUSH, painted, picked, 0, 0), 0, 0)).isCloseTo(1000, within(0.01f));
    }

    @ParameterizedTest
    @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
    void symmetricStrokesAreSymmetric(Symmetry.Kind kind) {
        Symmetry symmetry = new Symmetry(kind, 4);
        Brush brush = Brush.DEFAULT.withFlow(0.5f).withSymmetry(symmetry);

        Painting painting = use(Tool.BRUSH, BLANK, brush, 0.02f, 0, 0.6f, 0.2f).painting();

        float mirrored = largestDifference(painting, Painting.of((x, y) -> painting.sample(-x, y)));
        float turned = largestDifference(painting, Painting.of((x, y) -> painting.sample(-y, x)));
        assertThat(mirrored < 1e-3f).isEqualTo(kind != Symmetry.Kind.FOLDS);
        assertThat(turned < 1e-3f).isEqualTo(kind != Symmetry.Kind.MIRROR);
    }

    @Test
    void aRadialDabIsARing() {
        Lobe ring = use(Tool.BRUSH, BLANK, HARD.withSymmetry(new Symmetry(Symmetry.Kind.RADIAL, 1)), 0.3f, 0.4f);

        assertThat(List.of(level(ring, -0.5f, 0), level(ring, 0.4f, -0.3f), level(ring, 0.3f, 0)))
                .containsExactly(1f, 1f, 0f);
    }

    @Test
    void aRadialFillMakesAnUnevenPatchRound() {
        Lobe spoke = use(Tool.LINE, BLANK, HARD.withSize(6), 0.3f, 0, 0.6f, 0);
        Brush dimRings = HARD.withIntensity(0.5f).withSymmetry(new Symmetry(Symmetry.Kind.RADIAL, 1));

        Lobe band = use(Tool.FILL, spoke, dimRings, 0.45f, 0);

        assertThat(List.of(level(band, 0.45f, 0), level(band, -0.3f, 0), level(band, 0, 0.6f)))
                .containsOnly(0.5f);
        assertThat(List.of(level(band, 0, 0), level(band, -0.24f, 0), level(band, 0, 0.66f)))
                .containsOnly(0f);
        assertThat(use(Tool.FILL, spoke, dimRings, 2, 2)).isEqualTo(spoke);
    }

    @Test
    void smoothingEvensOutAShakyHandAndStillEndsAtThePointer() {
        float[] zigzag = new float[34];
        for (int at = 0; at < zigzag.length; at += 2) {
            zigzag[at] = at * 0.05f - 0.8f;
            zigzag[at + 1] = at % 4 == 0 ? 0.08f : -0.08f;
        }

        Lobe shaky = use(Tool.BRUSH, BLANK, HARD.withSize(4), zigzag);
        Lobe smooth = use(Tool.BRUSH, BLANK, HARD.withSize(4).withSmoothing(1), zigzag);

        assertThat(level(shaky, 0, 0.07f)).isGreaterThan(0.9f);
        assertThat(level(smooth, 0, 0.07f)).isZero();
        assertThat(level(smooth, 0.8f, 0.08f)).isGreaterThan(0.9f);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.8f, 1.5f})
    void onTheModelADabIsAsLargeAndAsBrightFarFromTheHighlightAsAtIt(float slope) {
        Easel easel = new Easel(BLANK, HARD.withSize(32), Projection.MODEL);
        Gesture dabs = Tool.BRUSH.begin(easel, new DiscPoint(0, 0), false);
        dabs.jumpTo(Projection.MODEL.fold(new DiscPoint(slope, 0)));
        Reflectance lobe = new Reflectance(dabs.result().lobe().painting(), 0.2f);
        BiFunction<Float, Float, Float> density =
                (x, y) -> lobe.distribution(new Vector3f(-x * lobe.stretch(), -y * lobe.stretch(), 1).normalize())
                        .r();

        float centre = density.apply(0f, 0f);
        assertThat(density.apply(slope, 0f)).isCloseTo(centre, withinPercentage(5));
        assertThat(density.apply(slope, 0.07f)).isCloseTo(centre, withinPercentage(5));
        assertThat(List.of(
                        density.apply(slope + 0.2f, 0f), density.apply(slope - 0.2f, 0f), density.apply(slope, 0.2f)))
                .containsOnly(0f);
    }

    @ParameterizedTest
    @EnumSource
    void aPressBesideTheDiscChangesNothing(Tool tool) {
        assertThat(use(tool, PLAIN, HARD, -30, 1.5f, 2, 40)).isEqualTo(PLAIN);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.02f, 0.055f, 0.4f, 1})
    void guidesMarkTheirAnglesAtEveryRoughness(float roughness) {
        assertThat(DegreeGuide.at(roughness)).hasSizeBetween(2, 4).allSatisfy(guide -> {
            double slope = 2 * roughness * roughness * guide.radius() / Math.sqrt(1 - guide.radius() * guide.radius());
            assertThat(Math.toDegrees(Math.atan(slope))).isCloseTo(guide.degrees(), withinPercentage(0.1));
            assertThat(DegreeGuide.degreesAt(guide.radius(), roughness))
                    .isCloseTo(guide.degrees(), withinPercentage(0.1));
        });
    }

    private static Painting alongACorner(Brush brush, int eventsPerLeg) {
        Gesture stroke =
                Tool.BRUSH.begin(new Easel(BLANK, brush, Projection.CANVAS), new DiscPoint(-0.7f, -0.2f), false);
        for (int event = 1; event <= eventsPerLeg; event++) {
            stroke.dragTo(new DiscPoint(-0.7f + 1.1f * event / eventsPerLeg, -0.2f), false);
        }
        for (int event = 1; event <= eventsPerLeg; event++) {
            stroke.dragTo(new DiscPoint(0.4f, -0.2f + 0.7f * event / eventsPerLeg), false);
        }
        stroke.release();
        return stroke.result().lobe().painting();
    }

    /** Drags through x, y pairs. */
    private static Lobe use(Tool tool, Lobe lobe, Brush brush, float... path) {
        Gesture gesture = tool.begin(new Easel(lobe, brush, Projection.CANVAS), new DiscPoint(path[0], path[1]), false);
        for (int at = 2; at < path.length; at += 2) {
            gesture.dragTo(new DiscPoint(path[at], path[at + 1]), false);
        }
        gesture.release();
        return gesture.result().lobe();
    }

    private static float level(Lobe lobe, float x, float y) {
        return lobe.painting().sample(x, y).r();
    }

    private static float largestDifference(Painting first, Painting second) {
        float largest = 0;
        for (int at = 0; at < 3 * Painting.TEXELS; at++) {
            largest = Math.max(
                    largest, Math.abs(first.rgb().get(at) - second.rgb().get(at)));
        }
        return largest;
    }
}
