package org.lobesmith.app.studio.viewport;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.ui.control.FrameView;

/** The A/B wipe: the same scene, light and camera, under pinned materials or with every lobe plain GGX. */
final class Comparison implements AutoCloseable {
    private final BooleanProperty wiping = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<Project>> pinned = new SimpleObjectProperty<>(Optional.empty());
    private final ViewportModel model;
    private final FrameView view;
    private final LivePicture picture;
    private final List<Node> buttons;

    Comparison(Editor editor, ViewportModel model, FrameView view) {
        this.model = model;
        this.view = view;
        picture = new LivePicture(editor.renderThread(), editor.document()::isPointerDown);
        view.otherProperty().bind(picture.image());
        Commands commands = editor.commands();
        Command wipe = commands.add(
                Commands.Group.VIEW_PICTURE, Command.toggle("A/B wipe", wiping).shortcut("W"));
        Command pin = commands.add(
                Commands.Group.VIEW_PICTURE,
                Command.of("Pin the materials as B", () -> {
                            pinned.set(Optional.of(editor.document().project()));
                            wiping.set(true);
                        })
                        .shortcut("Shift+W"));
        Command unpin = commands.add(
                Commands.Group.VIEW_PICTURE,
                Command.of("Use plain GGX as B", () -> {
                            pinned.set(Optional.empty());
                            wiping.set(true);
                        })
                        .disabledWhen(pinned.map(Optional::isEmpty)));
        buttons = List.of(
                wipe.button("mdi2c-compare"), pin.button("mdi2p-pin-outline"), unpin.button("mdi2p-pin-off-outline"));
        editor.document().generationProperty().subscribe((before, after) -> {
            wiping.set(false);
            pinned.set(Optional.empty());
        });
        Stream.of(wiping, pinned).forEach(input -> input.subscribe((before, after) -> update()));
        model.frame().subscribe((before, after) -> {
            if (wiping.get()) {
                update();
            }
        });
    }

    List<Node> buttons() {
        return buttons;
    }

    @Override
    public void close() {
        picture.close();
    }

    private void update() {
        if (wiping.get()) {
            view.showWipe("A  Current", pinned.get().isPresent() ? "B  Pinned" : "B  Plain GGX");
            model.frame()
                    .getValue()
                    .ifPresent(frame ->
                            picture.show(pinned.get().map(frame::withMaterials).orElseGet(() -> asGgx(frame))));
        } else {
            view.hideWipe();
            picture.close();
        }
    }

    /** With its lobes blanked, the frame stays equal during a stroke, and so costs nothing. */
    private static LazyFrame asGgx(LazyFrame frame) {
        Project materials = frame.materials();
        return frame.withMaterials(materials.withLobes(materials.lobes().stream()
                .map(lobe -> Lobe.of(lobe.name(), new LobeBase.Image(Painting.GGX, null)))
                .toList()));
    }
}
