package org.lobesmith.app.studio.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.SpotLight;
import org.lobesmith.renderer.scene.Vec3;

class CameraAndLightTest {
    private static final Camera CAMERA = new Camera(new Vec3(3, 2, 5), new Vec3(1, 0, 0), 32);

    @Test
    void anOrbitKeepsItsDistanceAndNeverGoesOverTheTop() {
        Camera orbited = CameraMoves.orbit(CAMERA, 0.3, 10);

        assertThat(orbited.distance()).isCloseTo(CAMERA.distance(), within(1e-4f));
        assertThat(orbited.forward().y()).isBetween(-0.99999f, -0.99f);
    }

    @Test
    void zoomingWithoutEndLeavesAValidCamera() {
        Camera camera = new Camera(new Vec3(900, 0, 5), new Vec3(900, 0, 0), 32);
        for (int notch = 0; notch < 500; notch++) {
            camera = CameraMoves.zoom(camera, 0.5);
        }

        assertThat(camera.forward().z()).isCloseTo(-1, within(1e-3f));
    }

    @Test
    void everyTypeOfKeyLightGoesWhereItIsPut() {
        Point2D place = new Point2D(0.4, -0.3);
        SpotLight spot = SpotLight.of(new Vec3(1, 4, 0), new Vec3(0, -1, 0), 9, Rgb.WHITE, 1);
        List<List<Light>> rigs = List.of(
                List.of(),
                List.of(DirectionalLight.of(new Vec3(0, -2, 0), Rgb.WHITE, 1)),
                List.of(PointLight.of(new Vec3(4, 1, 1), 9, Rgb.WHITE, 1)),
                List.of(spot));
        for (List<Light> lights : rigs) {
            SceneSetup moved = KeyLight.movedTo(SceneSetup.EMPTY.withLights(lights), CAMERA, place);
            assertThat(KeyLight.place(moved, CAMERA).distance(place)).isLessThan(1e-3);
        }

        SpotLight swung = (SpotLight) KeyLight.movedTo(SceneSetup.EMPTY.withLights(List.of(spot)), CAMERA, place)
                .lights()
                .get(0);
        assertThat(swung.position()
                        .plus(swung.direction().times(4))
                        .minus(CAMERA.target())
                        .length())
                .isLessThan(1e-3f);
    }

    @Test
    void theDraftSizeFallsUnderLoadHoldsWhileFastEnoughAndRisesOnlyAtRest() {
        DraftScale scale = new DraftScale();
        List.of(500.0, 20.0, 30.0).forEach(scale::measured);
        assertThat(scale.factor(false, 480)).as("after one slow frame").isEqualTo(1);

        List.of(70.0, 70.0, 70.0).forEach(scale::measured);
        assertThat(scale.factor(false, 480)).isEqualTo(0.5);
        List.of(2.0, 2.0, 2.0).forEach(scale::measured);
        assertThat(scale.factor(false, 480)).isEqualTo(0.5);

        scale.rested();
        assertThat(scale.factor(false, 480)).isGreaterThan(0.5);

        List.of(900.0, 900.0, 900.0).forEach(scale::measured);
        assertThat(480 * scale.factor(false, 480)).isBetween(144.0, 160.0);
    }
}
