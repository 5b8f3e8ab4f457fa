package org.lobesmith.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.Scene;
import org.lobesmith.renderer.scene.SpotLight;
import org.lobesmith.renderer.scene.Vec3;

class ShadowTest {

    /** A cube and a sphere on a wide floor, lit from the upper left, all scaled alike. */
    private static Frame scene(String type, float scale) {
        Vec3 position = new Vec3(-4, 5, 0).times(scale);
        float intensity = 50 * scale * scale;
        Light light =
                switch (type) {
                    case "directional" -> DirectionalLight.of(position.times(-1), Rgb.WHITE, 1);
                    case "spot" ->
                        SpotLight.of(position, position.times(-1), 50 * scale, Rgb.WHITE, intensity)
                                .withInnerDegrees(40)
                                .withOuterDegrees(45);
                    case "near point" ->
                        PointLight.of(new Vec3(-1.5f, 2.2f, 0).times(scale), 50 * scale, Rgb.WHITE, intensity)
                                .withShadows(true);
                    default ->
                        PointLight.of(position, 50 * scale, Rgb.WHITE, intensity)
                                .withShadows(true);
                };
        return Stage.frame(
                        256,
                        List.of(
                                Stage.place(BuiltInMesh.PLANE, 0, Vec3.ZERO, Vec3.all(100 * scale)),
                                Stage.place(
                                        BuiltInMesh.CUBE, 0, new Vec3(0, 0.5f, 0).times(scale), Vec3.all(0.5f * scale)),
                                Stage.place(
                                        BuiltInMesh.SPHERE,
                                        0,
                                        new Vec3(-0.5f, 0.5f, 1.6f).times(scale),
                                        Vec3.all(0.5f * scale))),
                        List.of(light),
                        Stage.CHALK)
                .withCamera(new Camera(new Vec3(3, 5, 3).times(scale), new Vec3(0, 0, 0.5f * scale), 35));
    }

    @ParameterizedTest
    @CsvSource({
        "directional, 0.001",
        "directional, 1",
        "directional, 1000",
        "spot, 0.001",
        "spot, 1000",
        "point, 0.001",
        "point, 1000",
        "near point, 1"
    })
    void shadowsHaveNoAcneAndNoGapAtAnyScale(String type, float scale) {
        Frame frame = scene(type, scale);
        FloatImage shadowed = Stage.render(frame, 4);
        FloatImage open = Stage.render(Stage.without(Effect.SHADOWS, frame), 4);
        ToDoubleFunction<Vec3> lit =
                point -> Stage.seenAt(point.times(scale), frame, shadowed).g()
                        / Stage.seenAt(point.times(scale), frame, open).g();

        for (float along = -0.4f; along < 0.4f; along += 0.05f) {
            assertThat(lit.applyAsDouble(new Vec3(0.54f, 0, along)))
                    .as("the floor where it meets the cube")
                    .isLessThan(0.02);
            assertThat(lit.applyAsDouble(new Vec3(along, 1, 0.3f * along)))
                    .as("the cube's top")
                    .isGreaterThan(0.98);
            assertThat(lit.applyAsDouble(
                            new Vec3(1.2f + along, 0, -1.1f + 0.1f * along).plus(new Vec3(-0.6f, 0, -0.3f))))
                    .as("the open floor")
                    .isGreaterThan(0.98);
            Vec3 normal = new Vec3(along * 0.5f - 0.1f, 1, along * 0.5f).normalized();
            assertThat(lit.applyAsDouble(new Vec3(-0.5f, 0.5f, 1.6f).plus(normal.times(0.5f))))
                    .as("the sphere's top")
                    .isGreaterThan(0.98);
        }
    }

    @Test
    void aSofterLightHasAWiderPenumbra() {
        assertThat(penumbraPixels(6)).isGreaterThan(2 * penumbraPixels(0.5f));
    }

    private static long penumbraPixels(float softnessDegrees) {
        Frame frame = Stage.frame(
                        256,
                        List.of(Stage.wall(0, Vec3.ZERO, 2), Stage.wall(0, new Vec3(-1.5f, 0, 1), 0.5f)),
                        List.of(Stage.lightFrom(-1, 0, 1).withShadows(true).withSoftnessDegrees(softnessDegrees)),
                        Stage.CHALK)
                .withCamera(Stage.FRONT.withFovYDegrees(12));
        FloatImage picture = Stage.render(frame, 16);
        float full = picture.rgb(250, 128).g();
        return IntStream.range(0, 256)
                .filter(x -> picture.rgb(x, 128).g() > 0.1f * full
                        && picture.rgb(x, 128).g() < 0.9f * full)
                .count();
    }

    @Test
    void theMostShadowedLightsThatASceneCanHoldAllCastShadows() {
        Frame one = scene("near point", 1).withSize(64, 64);
        PointLight bulb = (PointLight) one.scene().lights().get(0);
        Frame many = one.withScene(one.scene()
                .withLights(IntStream.range(0, Scene.MAX_SHADOWED_LIGHTS)
                        .<Light>mapToObj(index -> bulb.withIntensity(2 + index * 0.01f))
                        .toList()));
        FloatImage picture = Stage.render(many, 1);
        assertThat(Stage.seenAt(new Vec3(1, 0, 0), many, picture).g()).isZero();
        assertThat(Stage.seenAt(new Vec3(0, 1, 0), many, picture).g()).isGreaterThan(1);
    }
}
