package org.lobesmith.renderer.material;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.renderer.image.Rgb;

class ReflectanceTest {

    private static Vector3f direction(double polarDegrees, double azimuthDegrees) {
        return new Vector3f(0, 0, 1)
                .rotateY((float) Math.toRadians(polarDegrees))
                .rotateZ((float) Math.toRadians(azimuthDegrees));
    }

    /** Trowbridge-Reitz with height-correlated Smith masking, times l.z. */
    private static double analyticGgx(Vector3f light, Vector3f view, double alpha) {
        double a2 = alpha * alpha;
        double cosine = new Vector3f(light).add(view).normalize().z;
        double distribution = a2 / (Math.PI * Math.pow(cosine * cosine * (a2 - 1) + 1, 2));
        double visibility = 0.5
                / (light.z * Math.sqrt(view.z * view.z * (1 - a2) + a2)
                        + view.z * Math.sqrt(light.z * light.z * (1 - a2) + a2));
        return distribution * visibility * light.z;
    }

    /** The worst points lie in the far tail, which reads the last texel before the rim. */
    @ParameterizedTest
    @ValueSource(ints = {5, 23, 40, 63})
    void theGgxPaintingIsGgx(int roughnessId) {
        float roughness = RoughnessTable.DEFAULT.roughness(roughnessId);
        Reflectance painted = new Reflectance(Painting.GGX, roughness);
        double difference = 0;
        double total = 0;
        for (int viewAngle = 0; viewAngle <= 80; viewAngle += 20) {
            for (int lightAngle = 0; lightAngle <= 80; lightAngle += 10) {
                for (int azimuth = 0; azimuth <= 180; azimuth += 45) {
                    Vector3f view = direction(viewAngle, 0);
                    Vector3f light = direction(lightAngle, azimuth);
                    double seen = painted.highlight(light, view, Rgb.WHITE).g();
                    double expected = analyticGgx(light, view, roughness * roughness);
                    assertThat(seen).isCloseTo(expected, withinPercentage(5));
                    difference += Math.abs(seen - expected);
                    total += expected;
                }
            }
        }
        assertThat(difference / total).isLessThan(0.005);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void noPaintingCreatesEnergy(int seed) {
        Painting painting = RandomPaintings.of(seed);
        List<LobeSampler.Sample> samples = LobeSampler.draw(painting, 16_384);
        for (int roughnessId : new int[] {0, 15, 35, 63}) {
            Reflectance reflectance = new Reflectance(painting, RoughnessTable.DEFAULT.roughness(roughnessId));
            for (int angle : new int[] {0, 45, 75, 88}) {
                assertThat(reflectance
                                .reflectedEnergy(direction(angle, 100 * seed + angle), samples)
                                .max())
                        .as("roughness ID %d at %d degrees", roughnessId, angle)
                        .isLessThan(1.01f);
            }
        }
    }

    @Test
    void aSmoothGreyLobeLosesAlmostNothing() {
        Rgb energy = new Reflectance(Painting.GGX, 0.1f)
                .reflectedEnergy(direction(30, 0), LobeSampler.draw(Painting.GGX, 4096));
        assertThat(energy.g()).isCloseTo(1, within(0.005f));
    }

    @Test
    void aFlatPaintingMasksAsAHemisphereDoes() {
        Masking masking = Painting.of((x, y) -> Rgb.WHITE).masking();
        for (int angle = 0; angle < 90; angle += 8) {
            Vector3f direction = direction(angle, 7 * angle);
            assertThat(masking.sigma(direction, 1)).isCloseTo((1 + direction.z) / 2, within(0.003f));
        }
    }

    @Test
    void brightnessBelongsToTheTint() {
        Painting dim = Painting.of((x, y) -> Painting.GGX.sample(x, y).times(0.01f));
        Vector3f light = direction(30, 170);
        assertThat(new Reflectance(dim, 0.4f)
                        .highlight(light, direction(25, 0), Rgb.WHITE)
                        .r())
                .isCloseTo(
                        new Reflectance(Painting.GGX, 0.4f)
                                .highlight(light, direction(25, 0), Rgb.WHITE)
                                .r(),
                        withinPercentage(0.01));
    }

    @Test
    void aBlackPaintingHasNoHighlight() {
        assertThat(new Reflectance(Painting.BLACK, 0.4f).highlight(direction(0, 0), direction(0, 0), Rgb.WHITE))
                .isEqualTo(Rgb.BLACK);
    }
}
