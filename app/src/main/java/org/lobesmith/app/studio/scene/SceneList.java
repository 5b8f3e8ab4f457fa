package org.lobesmith.app.studio.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Light;

/** One of the scene's lists, with its edits. */
record SceneList<T>(String noun, Function<SceneSetup, List<T>> get, BiFunction<SceneSetup, List<T>, SceneSetup> with) {
    static final SceneList<SceneObject> OBJECTS =
            new SceneList<>("object", SceneSetup::objects, SceneSetup::withObjects);
    static final SceneList<Light> LIGHTS = new SceneList<>("light", SceneSetup::lights, SceneSetup::withLights);
    static final SceneList<Emitter> EMITTERS =
            new SceneList<>("emitter", SceneSetup::emitters, SceneSetup::withEmitters);

    Optional<T> at(SceneSetup scene, int index) {
        List<T> items = get.apply(scene);
        return index >= 0 && index < items.size() ? Optional.of(items.get(index)) : Optional.empty();
    }

    SceneSetup edited(SceneSetup scene, Consumer<List<T>> change) {
        List<T> items = new ArrayList<>(get.apply(scene));
        change.accept(items);
        return with.apply(scene, items);
    }

    /** Ties controls to whichever item the index names. */
    Binder<T> binder(OpenDocument document, ObservableValue<Integer> index) {
        return new Binder<>(
                Bindings.createObjectBinding(
                        () -> at(document.project().scene(), index.getValue()), document.projectProperty(), index),
                (label, change) -> edit(document, index.getValue(), label, change));
    }

    /** Edits an item, if it still exists. */
    void edit(OpenDocument document, int index, String label, UnaryOperator<T> change) {
        document.editScene(
                label,
                scene -> at(scene, index)
                        .map(item -> edited(scene, items -> items.set(index, change.apply(item))))
                        .orElse(scene));
    }
}
