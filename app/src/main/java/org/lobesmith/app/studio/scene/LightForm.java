package org.lobesmith.app.studio.scene;

import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.SpotLight;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.ColorField;
import org.lobesmith.ui.control.FormRow;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.control.VectorField;

/** The settings of a light of any type. */
final class LightForm {
    @FXML
    private ColorField color;

    @FXML
    private NumberField intensity;

    @FXML
    private FormRow positionRow;

    @FXML
    private VectorField position;

    @FXML
    private FormRow directionRow;

    @FXML
    private VectorField direction;

    @FXML
    private FormRow rangeRow;

    @FXML
    private NumberField range;

    @FXML
    private FormRow coneRow;

    @FXML
    private NumberField inner;

    @FXML
    private NumberField outer;

    @FXML
    private CheckBox shadows;

    @FXML
    private NumberField softness;

    @FXML
    private FormRow keyRow;

    @FXML
    private Button makeKey;

    private final Parent view = Layouts.load("scene-light", this);

    /** Every setting that any type of light has, so that one form serves them all. */
    private static SpotLight widened(Light light) {
        if (light instanceof SpotLight spot) {
            return spot;
        }
        SpotLight spot = SpotLight.of(Vec3.ZERO, Vec3.ONE, 1, light.color(), light.intensity())
                .with(common -> common.shadows(light.shadows()).softnessDegrees(light.softnessDegrees()));
        return light instanceof PointLight point
                ? spot.withPosition(point.position()).withRange(point.range())
                : spot.withDirection(((DirectionalLight) light).direction());
    }

    private static Light narrowed(Light type, SpotLight all) {
        if (type instanceof PointLight) {
            return new PointLight(
                    all.position(), all.range(), all.color(), all.intensity(), all.shadows(), all.softnessDegrees());
        } else if (type instanceof DirectionalLight) {
            return new DirectionalLight(
                    all.direction(), all.color(), all.intensity(), all.shadows(), all.softnessDegrees());
        }
        return all;
    }

    LightForm(OpenDocument document, ObservableValue<Integer> index, Runnable onMadeKey) {
        Binder<Light> typed = SceneList.LIGHTS.binder(document, index);
        typed.show(shown -> {
            positionRow.setVisible(!(shown instanceof DirectionalLight));
            rangeRow.setVisible(!(shown instanceof DirectionalLight));
            directionRow.setVisible(!(shown instanceof PointLight));
            coneRow.setVisible(shown instanceof SpotLight);
            softness.setDisable(!shown.shadows());
        });
        Binder<SpotLight> light = typed.part(LightForm::widened, LightForm::narrowed);
        light.color(color, "Set the light's colour", SpotLight::color, SpotLight::withColor);
        light.number(intensity, "Set the light's intensity", SpotLight::intensity, SpotLight::withIntensity);
        light.vector(position, "Move the light", SpotLight::position, SpotLight::withPosition);
        light.vector(
                direction,
                "Aim the light",
                SpotLight::direction,
                (before, aim) -> aim.length() > 0 ? before.withDirection(aim) : before);
        light.number(range, "Set the light's range", SpotLight::range, SpotLight::withRange);
        light.number(
                inner,
                "Set the cone",
                SpotLight::innerDegrees,
                (before, degrees) -> before.withInnerDegrees(degrees)
                        .withOuterDegrees(Math.max(before.outerDegrees(), degrees + 1)));
        light.number(
                outer,
                "Set the cone",
                SpotLight::outerDegrees,
                (before, degrees) -> before.withOuterDegrees(degrees)
                        .withInnerDegrees(Math.min(before.innerDegrees(), degrees - 1)));
        light.check(shadows, "Switch the light's shadows", SpotLight::shadows, SpotLight::withShadows);
        light.number(softness, "Set the shadows' softness", SpotLight::softnessDegrees, SpotLight::withSoftnessDegrees);

        index.subscribe(at -> keyRow.setVisible(at > 0));
        makeKey.setOnAction(event -> {
            int at = index.getValue();
            document.editScene(
                    "Change the key light",
                    scene -> SceneList.LIGHTS.edited(scene, lights -> lights.add(0, lights.remove(at))));
            onMadeKey.run();
        });
    }

    Node view() {
        return view;
    }
}
