package org.lobesmith.app.studio.scene;

import java.util.Arrays;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import org.lobesmith.app.document.EnvironmentSetup;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.FileKind;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Dialogs;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.viewport.SceneLoader;
import org.lobesmith.renderer.builtin.LightRig;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.ColorField;
import org.lobesmith.ui.control.FileField;
import org.lobesmith.ui.control.FormRow;
import org.lobesmith.ui.control.NumberField;

/** Where the surrounding light comes from, and what shows behind the objects. */
final class EnvironmentForm {
    private static final String COLOR = "One colour";
    private static final String IMAGE = "An image…";

    @FXML
    private ComboBox<String> source;

    @FXML
    private FormRow imageRow;

    @FXML
    private FileField image;

    @FXML
    private FormRow radianceRow;

    @FXML
    private ColorField radiance;

    @FXML
    private NumberField environmentIntensity;

    @FXML
    private NumberField rotation;

    @FXML
    private ComboBox<Environment.Background> background;

    @FXML
    private FormRow backgroundColorRow;

    @FXML
    private ColorField backgroundColor;

    private final Parent view = Layouts.load("scene-environment", this);
    private final Dialogs dialogs;
    private final Binder<EnvironmentSetup.Source> light;

    EnvironmentForm(Editor editor, SceneLoader loader) {
        dialogs = editor.dialogs();
        Binder<EnvironmentSetup> environment =
                editor.document().sceneBinder().part(SceneSetup::environment, SceneSetup::withEnvironment);
        light = environment.part(EnvironmentSetup::source, EnvironmentSetup::withSource);
        Arrays.stream(LightRig.values()).map(Binder::title).forEach(source.getItems()::add);
        source.getItems().addAll(COLOR, IMAGE);
        light.show(shown -> {
            source.setValue(name(shown));
            imageRow.setVisible(shown instanceof EnvironmentSetup.Image);
            radianceRow.setVisible(shown instanceof EnvironmentSetup.Color);
            if (shown instanceof EnvironmentSetup.Image picture) {
                image.show(picture.file(), loader.isMissing(picture.file()));
            }
        });
        loader.loaded().subscribe(loaded -> light.refresh());
        source.valueProperty().subscribe((before, chosen) -> {
            if (!chosen.equals(
                    name(editor.document().project().scene().environment().source()))) {
                choose(chosen);
            }
        });
        image.onChoose(this::chooseImage);
        light.when(EnvironmentSetup.Color.class)
                .color(
                        radiance,
                        "Set the environment's colour",
                        EnvironmentSetup.Color::radiance,
                        (before, rgb) -> new EnvironmentSetup.Color(rgb));
        environment.number(
                environmentIntensity,
                "Set the environment's intensity",
                EnvironmentSetup::intensity,
                EnvironmentSetup::withIntensity);
        environment.number(
                rotation,
                "Turn the environment",
                EnvironmentSetup::rotationDegrees,
                EnvironmentSetup::withRotationDegrees);
        environment.choice(
                background,
                Environment.Background.class,
                "Change the background",
                EnvironmentSetup::background,
                EnvironmentSetup::withBackground);
        environment.color(
                backgroundColor,
                "Set the background's colour",
                EnvironmentSetup::backgroundColor,
                EnvironmentSetup::withBackgroundColor);
        environment.show(shown -> backgroundColorRow.setVisible(shown.background() == Environment.Background.COLOR));
    }

    Node view() {
        return view;
    }

    private void choose(String name) {
        if (name.equals(IMAGE)) {
            // Later, so that the list has closed before the chooser opens.
            Platform.runLater(this::chooseImage);
        } else {
            set(Arrays.stream(LightRig.values())
                    .filter(rig -> Binder.title(rig).equals(name))
                    .<EnvironmentSetup.Source>map(EnvironmentSetup.Rig::new)
                    .findFirst()
                    .orElse(new EnvironmentSetup.Color(Rgb.grey(0.2f))));
        }
    }

    private void chooseImage() {
        dialogs.openFile("Choose an environment", Dialogs.FileType.of("Lat-long HDR pictures", FileKind.ENVIRONMENT))
                .ifPresentOrElse(file -> set(new EnvironmentSetup.Image(file)), light::refresh);
    }

    private void set(EnvironmentSetup.Source chosen) {
        light.edit("Change the environment", before -> chosen);
    }

    private static String name(EnvironmentSetup.Source source) {
        return source instanceof EnvironmentSetup.Rig rig
                ? Binder.title(rig.rig())
                : source instanceof EnvironmentSetup.Color ? COLOR : IMAGE;
    }
}
