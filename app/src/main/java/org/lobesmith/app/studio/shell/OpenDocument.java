package org.lobesmith.app.studio.shell;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.History;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.document.table.EditRefused;
import org.lobesmith.renderer.scene.Camera;

/** The project being edited, its history, and whether it differs from its file. */
public final class OpenDocument {
    /** Edits that form one undo step, however long they take. It needs no closing. */
    @FunctionalInterface
    public interface Gesture {
        void edit(UnaryOperator<Project> change);
    }

    private final ReadOnlyObjectWrapper<Project> project = new ReadOnlyObjectWrapper<>(Project.EMPTY);
    private final ReadOnlyObjectWrapper<Optional<Path>> file = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ObjectProperty<Optional<Camera>> camera = new SimpleObjectProperty<>(Optional.empty());
    private final ReadOnlyBooleanWrapper modified = new ReadOnlyBooleanWrapper();
    private final ReadOnlyIntegerWrapper generation = new ReadOnlyIntegerWrapper();
    private final ReadOnlyStringWrapper undoLabel = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper redoLabel = new ReadOnlyStringWrapper("");
    private History history = new History(Project.EMPTY);
    private @Nullable Project saved = Project.EMPTY;
    private @Nullable Object pointerGesture;

    public Project project() {
        return project.get();
    }

    public ReadOnlyObjectProperty<Project> projectProperty() {
        return project.getReadOnlyProperty();
    }

    /** Makes an undo step. Edits with one label, made during one press of a mouse button, share a step. */
    public void edit(String label, UnaryOperator<Project> change) {
        record(label, change, pointerGesture);
    }

    /** Edits the scene. A change that passes one of the scene's limits is refused. */
    public void editScene(String label, UnaryOperator<SceneSetup> change) {
        edit(label, current -> {
            try {
                return current.withScene(change.apply(current.scene()));
            } catch (IllegalArgumentException pastALimit) {
                throw new EditRefused(label + " was refused: " + pastALimit.getMessage() + ".");
            }
        });
    }

    /** Ties controls to the scene. */
    public Binder<SceneSetup> sceneBinder() {
        return new Binder<>(project.map(current -> Optional.of(current.scene())), this::editScene);
    }

    /** Starts a step whose edits may outlast the press of a button. */
    public Gesture gesture(String label) {
        Object identity = new Object();
        return change -> record(label, change, identity);
    }

    public void undo() {
        history.undo();
        publish();
    }

    public void redo() {
        history.redo();
        publish();
    }

    /** Empty when there is nothing to undo. */
    public ReadOnlyStringProperty undoLabelProperty() {
        return undoLabel.getReadOnlyProperty();
    }

    public ReadOnlyStringProperty redoLabelProperty() {
        return redoLabel.getReadOnlyProperty();
    }

    /** Empty while the project is untitled. */
    public ReadOnlyObjectProperty<Optional<Path>> fileProperty() {
        return file.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty modifiedProperty() {
        return modified.getReadOnlyProperty();
    }

    /** Counts the projects opened. */
    public ReadOnlyIntegerProperty generationProperty() {
        return generation.getReadOnlyProperty();
    }

    /** True until another project is opened. */
    public BooleanExpression stillOpen() {
        return generation.isEqualTo(generation.get());
    }

    /** The viewport's camera; empty frames the objects. It is saved, but looking around is not an edit. */
    public ObjectProperty<Optional<Camera>> cameraProperty() {
        return camera;
    }

    /** The project as it should be written: with the viewport's camera. */
    public Project snapshot() {
        return project().withScene(project().scene().withCamera(camera.get().orElse(null)));
    }

    /** Starts on another project, with no history. */
    public void open(Project opened, @Nullable Path from) {
        history = new History(opened);
        camera.set(Optional.ofNullable(opened.scene().camera()));
        saved = opened;
        file.set(Optional.ofNullable(from));
        publish();
        generation.set(generation.get() + 1);
    }

    /** Notes that this state of the project is now in that file. */
    public void markSaved(Project written, Path to) {
        saved = written;
        file.set(Optional.of(to));
        publish();
    }

    /** Notes that no file holds any state of the project. */
    public void markUnsaved() {
        saved = null;
        publish();
    }

    /** Told by the window, so that any drag is one step without its control having to say so. */
    public void setPointerDown(boolean down) {
        pointerGesture = down ? new Object() : null;
    }

    public boolean isPointerDown() {
        return pointerGesture != null;
    }

    private void record(String label, UnaryOperator<Project> change, @Nullable Object gesture) {
        history.record(label, change.apply(history.current()), gesture);
        publish();
    }

    private void publish() {
        undoLabel.set(history.undoLabel().orElse(""));
        redoLabel.set(history.redoLabel().orElse(""));
        modified.set(!history.current().equals(saved));
        project.set(history.current());
    }
}
