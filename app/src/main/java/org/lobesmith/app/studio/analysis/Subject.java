package org.lobesmith.app.studio.analysis;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Surface;

/** The lobe on the canvas, on the selected material's surface, or on a default one if none is selected. */
public record Subject(Lobe lobe, Surface surface, RoughnessTable table) {

    public static Optional<Subject> of(Editor editor) {
        Surface surface = editor.selection()
                .materialProperty()
                .get()
                .map(NamedMaterial::surface)
                .orElse(Surface.DEFAULT);
        return editor.selection()
                .lobeProperty()
                .get()
                .map(lobe ->
                        new Subject(lobe, surface, editor.document().project().roughness()));
    }

    /** Tells the listener now and after each change. */
    public static void observe(Editor editor, Consumer<Optional<Subject>> listener) {
        ObjectProperty<Optional<Subject>> subject = new SimpleObjectProperty<>(of(editor));
        subject.subscribe(listener);
        editor.selection().lobeProperty().subscribe(lobe -> subject.set(of(editor)));
        editor.selection().materialProperty().subscribe(material -> subject.set(of(editor)));
        editor.document().projectProperty().subscribe(project -> subject.set(of(editor)));
    }

    /** Calls back only while a tab's content is in front, so that a hidden panel costs a stroke nothing. */
    static void observeWhileShown(Editor editor, Node content, Consumer<Subject> listener) {
        ObservableValue<Boolean> shown =
                content.parentProperty().flatMap(Node::visibleProperty).orElse(false);
        Runnable tell = () -> of(editor).filter(subject -> shown.getValue()).ifPresent(listener);
        shown.subscribe(now -> tell.run());
        observe(editor, subject -> {
            content.setDisable(subject.isEmpty());
            tell.run();
        });
    }

    public float roughness() {
        return table.roughness(surface.roughnessId());
    }
}
