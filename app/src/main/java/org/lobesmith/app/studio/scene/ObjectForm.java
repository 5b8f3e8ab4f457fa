package org.lobesmith.app.studio.scene;

import java.util.Objects;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.io.FileKind;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Dialogs;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.viewport.SceneLoader;
import org.lobesmith.app.studio.viewport.ViewportModel;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.scene.Transform;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.FileField;
import org.lobesmith.ui.control.FormRow;
import org.lobesmith.ui.control.IconToggle;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.control.VectorField;

/** An object's mesh, slot, size and place, over the form of one of its parts. */
final class ObjectForm {
    @FXML
    private TextField objectName;

    @FXML
    private CheckBox visible;

    @FXML
    private FormRow shapeRow;

    @FXML
    private ComboBox<BuiltInMesh> shape;

    @FXML
    private FormRow fileRow;

    @FXML
    private FileField file;

    @FXML
    private ComboBox<Integer> objectSlot;

    @FXML
    private CheckBox resized;

    @FXML
    private NumberField size;

    @FXML
    private VectorField position;

    @FXML
    private VectorField rotation;

    @FXML
    private VectorField scale;

    @FXML
    private IconToggle uniformScale;

    private final VBox view = (VBox) Layouts.load("scene-object", this);

    ObjectForm(Editor editor, ViewportModel viewport, ObservableValue<Integer> index) {
        SceneLoader loader = viewport.loader();
        Binder<SceneObject> object = SceneList.OBJECTS.binder(editor.document(), index);
        // The form also shows the table's names, and what has loaded.
        editor.document().projectProperty().map(Project::materials).subscribe(materials -> object.refresh());
        loader.loaded().subscribe(loaded -> object.refresh());

        object.show(shown -> {
            objectName.setText(shown.name());
            objectName.setPromptText(OutlineRow.meshName(shown.mesh()));
        });
        objectName.setOnAction(event -> view.requestFocus());
        objectName.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                object.edit(
                        "Rename the object",
                        before -> before.withName(objectName.getText().strip()));
            }
        });
        object.check(visible, "Show or hide the object", SceneObject::visible, SceneObject::withVisible);
        bindMesh(editor, loader, object.part(SceneObject::mesh, SceneObject::withMesh));
        SlotChoice.bind(
                objectSlot,
                editor.document(),
                object,
                null,
                shown -> Optional.of(shown.slot()),
                (before, slot) -> before.withSlot(slot.orElseThrow()));

        object.check(
                resized,
                "Set the real size",
                shown -> shown.sizeMetres() != null,
                (before, on) -> before.withSizeMetres(on ? Float.valueOf((float) size.getValue()) : null));
        object.number(
                size,
                "Set the real size",
                shown -> Objects.requireNonNullElseGet(shown.sizeMetres(), () -> loader.meshSize(index.getValue())),
                SceneObject::withSizeMetres);

        Binder<Transform> transform = object.part(SceneObject::transform, SceneObject::withTransform);
        transform.vector(position, "Move the object", Transform::position, Transform::withPosition);
        transform.vector(rotation, "Turn the object", Transform::rotationDegrees, Transform::withRotationDegrees);
        transform.vector(
                scale,
                "Scale the object",
                Transform::scale,
                (before, typed) -> before.withScale(scaled(before.scale(), typed, uniformScale.isSelected())));
        view.getChildren().add(new PartForm(editor, viewport, index, object).view());
    }

    Node view() {
        return view;
    }

    private void bindMesh(Editor editor, SceneLoader loader, Binder<MeshSource> mesh) {
        mesh.show(shown -> {
            shapeRow.setVisible(shown instanceof MeshSource.BuiltIn);
            fileRow.setVisible(shown instanceof MeshSource.File);
            if (shown instanceof MeshSource.File model) {
                file.show(model.file(), loader.isMissing(model.file()));
            }
        });
        mesh.when(MeshSource.BuiltIn.class)
                .choice(
                        shape,
                        BuiltInMesh.class,
                        "Change the shape",
                        MeshSource.BuiltIn::mesh,
                        (before, chosen) -> new MeshSource.BuiltIn(chosen));

        file.onChoose(() -> editor.dialogs()
                .openFile("Choose a model", Dialogs.FileType.of("Models", FileKind.MODEL))
                .ifPresent(chosen -> mesh.edit("Change the model", before -> new MeshSource.File(chosen))));
    }

    /** A scale of zero has no normals, so it is ignored. */
    private static Vec3 scaled(Vec3 before, Vec3 typed, boolean uniform) {
        if (typed.x() * typed.y() * typed.z() == 0) {
            return before;
        }
        float ratio = typed.x() / before.x() * (typed.y() / before.y()) * (typed.z() / before.z());
        if (!uniform || !Float.isFinite(ratio)) {
            return typed;
        }
        // The typed axis keeps its exact number, and a minus sign mirrors that axis alone.
        float factor = Math.abs(ratio);
        return new Vec3(
                typed.x() == before.x() ? factor * before.x() : typed.x(),
                typed.y() == before.y() ? factor * before.y() : typed.y(),
                typed.z() == before.z() ? factor * before.z() : typed.z());
    }
}
