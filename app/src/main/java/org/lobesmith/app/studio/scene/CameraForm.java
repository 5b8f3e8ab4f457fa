package org.lobesmith.app.studio.scene;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.TilePane;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.app.studio.viewport.ViewportModel;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.control.VectorField;

/** The camera's exact numbers, and the renderer's settings. */
final class CameraForm {
    @FXML
    private NumberField fieldOfView;

    @FXML
    private VectorField position;

    @FXML
    private VectorField target;

    @FXML
    private TilePane effectSwitches;

    @FXML
    private NumberField bloom;

    @FXML
    private NumberField probes;

    private final Parent view = Layouts.load("scene-camera", this);

    CameraForm(OpenDocument document, ViewportModel viewport) {
        Binder<Camera> camera = new Binder<>(
                viewport.frame().map(frame -> Optional.of(viewport.camera())),
                (label, change) -> viewport.setCamera(change.apply(viewport.camera())));
        camera.number(fieldOfView, "", Camera::fovYDegrees, Camera::withFovYDegrees);
        camera.vector(
                position,
                "",
                Camera::position,
                (before, point) -> point.equals(before.target()) ? before : before.withPosition(point));
        camera.vector(
                target,
                "",
                Camera::target,
                (before, point) -> point.equals(before.position()) ? before : before.withTarget(point));

        Binder<Look> look = document.sceneBinder().part(SceneSetup::look, SceneSetup::withLook);
        for (Effect effect : Effect.values()) {
            effectSwitches
                    .getChildren()
                    .add(look.check(
                            new CheckBox(Binder.title(effect)),
                            "Switch " + Keywords.of(effect),
                            shown -> shown.has(effect),
                            (before, on) -> before.switched(effect, on)));
        }
        look.number(bloom, "Set the bloom", Look::bloom, Look::withBloom);
        look.integer(probes, "Set the probe count", Look::probes, Look::withProbes);
        look.show(shown -> bloom.setDisable(!shown.has(Effect.BLOOM)));
    }

    Node view() {
        return view;
    }
}
