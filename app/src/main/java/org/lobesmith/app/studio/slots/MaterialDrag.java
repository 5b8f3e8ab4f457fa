package org.lobesmith.app.studio.slots;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Materials;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.ViewportTools.Offer;

/** Drag and drop between the table's panels, and from them to the viewport. */
public final class MaterialDrag {
    /** What is being dragged. */
    public sealed interface Load {}

    /** Materials of the open project. */
    public record Own(List<String> names) implements Load {}

    /** All the materials of another project. */
    public record Foreign(Project materials) implements Load {}

    /** A lobe of the open project. */
    public record LobeNamed(String name) implements Load {}

    private final Editor editor;
    private final TableActions actions;
    private @Nullable Load load;
    private Runnable unhighlight = () -> {};

    MaterialDrag(Editor editor, TableActions actions) {
        this.editor = editor;
        this.actions = actions;
    }

    /** Lets a tile be dragged whenever it has a load. */
    public <K> void from(SwatchTile<K> tile, Function<K, Optional<Load>> loadOf) {
        tile.setOnDragDetected(event -> {
            if (event.isPrimaryButtonDown()) {
                loadOf.apply(tile.getItem()).ifPresent(dragged -> start(tile, dragged, event));
            }
        });
    }

    /** Lets a node take drops. {@code effect} says what dropping a load would do, if anything. */
    public void onto(Node node, Consumer<Boolean> highlight, Function<Load, Optional<Runnable>> effect) {
        node.addEventFilter(MouseDragEvent.MOUSE_DRAG_OVER, event -> {
            unhighlight = () -> highlight.accept(false);
            highlight.accept(Optional.ofNullable(load).flatMap(effect).isPresent());
        });
        node.setOnMouseDragExited(event -> highlight.accept(false));
        // After the drag has ended, so that a refusal can be shown.
        node.addEventFilter(
                MouseDragEvent.MOUSE_DRAG_RELEASED,
                event -> Optional.ofNullable(load).flatMap(effect).ifPresent(Platform::runLater));
    }

    Optional<Runnable> dropOnSlot(Load dropped, int slot) {
        Optional<NamedMaterial> occupant = editor.document().project().materialIn(slot);
        if (dropped instanceof Own own) {
            return Optional.of(() -> actions.move(own.names(), slot));
        } else if (dropped instanceof Foreign foreign) {
            return Optional.of(
                    occupant.isPresent() && foreign.materials().materials().size() == 1
                            ? () -> actions.replace(foreign.materials(), slot)
                            : () -> actions.addAt("Add materials", foreign.materials(), slot));
        }
        return occupant.map(material -> () -> {
            actions.useLobe(((LobeNamed) dropped).name(), List.of(material.name()));
            editor.selection().select(material.name());
        });
    }

    /** The viewport takes a single material. One without a slot gets a spare one, so that no other object changes. */
    private Optional<Offer> offerOf(Load dragged) {
        Project project = editor.document().project();
        Optional<Integer> spare = Slots.spare(project).boxed().findFirst();
        if (dragged instanceof Own own && own.names().size() == 1) {
            return project.material(own.names().get(0))
                    .map(NamedMaterial::slot)
                    .or(() -> spare)
                    .map(slot -> new Offer(slot, into -> Slots.move(into, own.names(), slot)));
        } else if (dragged instanceof Foreign foreign
                && foreign.materials().materials().size() == 1) {
            return spare.map(slot -> new Offer(slot, into -> Materials.take(into, foreign.materials(), slot)));
        }
        return Optional.empty();
    }

    private void start(SwatchTile<?> tile, Load dragged, MouseEvent detected) {
        load = dragged;
        offerOf(dragged).ifPresent(editor.viewportTools()::offer);
        DragGesture.start(tile.getScene(), tile.picture(), detected, () -> {
            load = null;
            editor.viewportTools().withdrawOffer();
            unhighlight.run();
        });
    }
}
