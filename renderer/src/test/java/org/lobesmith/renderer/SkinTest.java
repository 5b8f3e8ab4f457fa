package org.lobesmith.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.RandomPaintings;
import org.lobesmith.renderer.material.Reflectance;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Skin;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Vec3;

class SkinTest {
    private static final int SIDE = 200;

    /** The picture is 100 mm across, so a pixel is half a millimetre. */
    private static final Camera CLOSE =
            new Camera(new Vec3(0, 0, 1), Vec3.ZERO, (float) Math.toDegrees(2 * Math.atan(0.05)));

    private static final Skin WIDE = Skin.DEFAULT.withScatterMillimetres(4);
    private static final Material SKIN = new Material(
            Painting.BLACK, Stage.CHALK.surface().withKind(Kind.SKIN).withSkin(WIDE));

    /** Skin above and chalk below, with the left half in a hard shadow. */
    private static final Frame EDGE = Stage.frame(
                    SIDE,
                    List.of(
                            Stage.wall(0, new Vec3(0, 0.04f, 0), 0.08f),
                            Stage.wall(1, new Vec3(0, -0.12f, 0), 0.08f),
                            Stage.wall(1, new Vec3(-0.4f, 0, 0.2f), 0.2f)),
                    List.of(Stage.lightFrom(-1, 0, 1).withShadows(true).withSoftnessDegrees(0)),
                    SKIN,
                    Stage.CHALK)
            .withCamera(CLOSE);

    private static final FloatImage SCATTERED = Stage.render(EDGE, 48);
    private static final FloatImage UNSCATTERED = Stage.render(Stage.without(Effect.SKIN, EDGE), 48);

    /** The share of Burley's profile that lies beyond a straight edge. */
    private static double beyondEdge(double distance, double d) {
        double sum = 0;
        double step = d / 200;
        for (double r = distance + step / 2; r < distance + 60 * d; r += step) {
            sum += (Math.exp(-r / d) + Math.exp(-r / (3 * d))) / (4 * d) * Math.acos(distance / r) / Math.PI * step;
        }
        return sum;
    }

    @Test
    void redBleedsAcrossAShadowEdgeAsDiffusionSays() {
        float lit = UNSCATTERED.rgb(SIDE - 5, 80).r();
        double edge = SIDE
                - IntStream.range(0, SIDE)
                        .mapToDouble(x -> UNSCATTERED.rgb(x, 80).r() / lit)
                        .sum();
        for (int pixels : new int[] {3, 6, 12, 24}) {
            double millimetres = (edge - (SIDE / 2.0 - pixels + 0.5)) / 2;
            Rgb seen = SCATTERED.rgb(SIDE / 2 - pixels, 80).times(1 / lit);
            Rgb d = WIDE.distanceMetres().times(1000);
            assertThat((double) seen.r()).isCloseTo(beyondEdge(millimetres, d.r()), within(0.02));
            assertThat((double) seen.g()).isCloseTo(beyondEdge(millimetres, d.g()), within(0.02));
            assertThat((double) seen.b()).isCloseTo(beyondEdge(millimetres, d.b()), within(0.02));
            assertThat(seen.r()).isGreaterThan(1.25f * seen.g());
        }
    }

    @Test
    void scatteringKeepsTheEnergy() {
        assertThat(Stage.mean(SCATTERED).r()).isCloseTo(Stage.mean(UNSCATTERED).r(), withinPercentage(2));
        Frame ball = Stage.frame(
                96,
                List.of(Stage.sphere(0)),
                List.of(Stage.lightFrom(1, 0.3f, 0.4f).withShadows(true)),
                new Material(Painting.BLACK, SKIN.surface().withSkin(WIDE.withScatterMillimetres(40))));
        assertThat(Stage.mean(Stage.render(ball, 16)).r())
                .isCloseTo(
                        Stage.mean(Stage.render(Stage.without(Effect.SKIN, ball), 16))
                                .r(),
                        withinPercentage(5));
    }

    @Test
    void aNeighbouringStandardMaterialIsUntouched() {
        for (int x = 0; x < SIDE; x++) {
            assertThat(SCATTERED.rgb(x, 181)).isEqualTo(UNSCATTERED.rgb(x, 181));
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {2, 6})
    void aBackLitSlabGlowsByItsThickness(float millimetres) {
        Frame frame = Stage.frame(
                        SIDE,
                        List.of(Stage.place(
                                BuiltInMesh.CUBE, 0, Vec3.ZERO, new Vec3(0.03f, 0.03f, millimetres / 2000))),
                        List.of(Stage.lightFrom(0, 0, -1).withShadows(true)),
                        new Material(Painting.BLACK, SKIN.surface().withSkin(Skin.DEFAULT)))
                .withCamera(CLOSE);
        Rgb seen = Stage.render(frame, 4).rgb(SIDE / 2, SIDE / 2);
        // The lookup is pushed under the surface by about a pixel, which the slab loses.
        double depths = (millimetres - 0.45) / Skin.DEFAULT.scatterMillimetres();
        assertThat(seen.r() * Math.PI)
                .isCloseTo((Math.exp(-depths) + 3 * Math.exp(-depths / 3)) / 4, withinPercentage(10));
        assertThat(seen.r()).isGreaterThan(2 * seen.g());
    }

    @Test
    void theHighlightIsKelemensThroughTheSlotsLobe() {
        Painting lobe = RandomPaintings.of(3);
        Frame frame = Stage.frame(
                128,
                List.of(Stage.sphere(0)),
                List.of(Stage.lightFrom(1, 0, 0.3f)),
                new Material(lobe, Stage.METAL.withKind(Kind.SKIN).withRoughnessId(40)));
        assertThat(Stage.errorOnSphere(frame, Stage.render(frame, 8), point -> {
                    Vector3f light = Stage.upright(point, new Vec3(1, 0, 0.3f));
                    Vector3f sum = Stage.upright(
                                    point, frame.camera().position().minus(point))
                            .add(light);
                    float kelemen = Math.max(0, light.z) / sum.lengthSquared();
                    return new Reflectance(lobe, RoughnessTable.DEFAULT.roughness(40))
                            .distribution(sum.normalize())
                            .times(kelemen);
                }))
                .isLessThan(0.02);
    }
}
