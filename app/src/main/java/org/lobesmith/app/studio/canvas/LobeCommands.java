package org.lobesmith.app.studio.canvas;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Strokes;
import org.lobesmith.app.document.table.Lobes;
import org.lobesmith.app.io.FileKind;
import org.lobesmith.app.io.image.LobeImages;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands.Group;
import org.lobesmith.app.studio.shell.Dialogs.FileType;
import org.lobesmith.app.studio.shell.Editor;

/** The commands that act on the whole lobe on the canvas, its image files among them. */
final class LobeCommands {
    private static final FileType PNG = FileType.of("PNG image", "png");
    private static final FileType EXR = FileType.of("OpenEXR image", "exr");

    final Command makeUnique;
    final Command clearStrokes;
    final Command flatten;
    final Command loadImage;
    final Command exportImage;

    private final Editor editor;
    private final LobeEdits edits;

    LobeCommands(Editor editor, LobeEdits edits) {
        this.editor = editor;
        this.edits = edits;
        makeUnique = Command.of("Make unique", this::makeUnique)
                .disabledWhen(Bindings.createBooleanBinding(
                        () -> sharer().isEmpty(),
                        editor.document().projectProperty(),
                        editor.selection().materialProperty(),
                        editor.selection().lobeProperty()));
        clearStrokes = add(
                "Clear strokes",
                lobe -> !lobe.strokes().isEmpty(),
                lobe -> edits.edit("Clear strokes", each -> each.withStrokes(Strokes.NONE)));
        flatten = add(
                "Flatten lobe", lobe -> !lobe.strokes().isEmpty(), lobe -> edits.edit("Flatten lobe", Lobe::flattened));
        loadImage = add("Load image as base…", lobe -> true, this::loadImage);
        exportImage = add("Export lobe…", lobe -> true, this::exportImage);
        add("Export lobe and follow the file…", lobe -> true, this::exportAndFollow);
    }

    private Command add(String name, Predicate<Lobe> applies, Consumer<Lobe> action) {
        ObservableValue<Optional<Lobe>> lobe = editor.selection().lobeProperty();
        return editor.commands()
                .add(
                        Group.PAINT_LOBE,
                        Command.of(name, () -> lobe.getValue().ifPresent(action))
                                .disabledWhen(
                                        lobe.map(shown -> shown.filter(applies).isEmpty())));
    }

    /** The selected material, if it can take its own copy of the lobe on the canvas. */
    private Optional<NamedMaterial> sharer() {
        Optional<String> shown = editor.selection().lobeProperty().get().map(Lobe::name);
        return editor.selection()
                .materialProperty()
                .get()
                .filter(material -> !material.locked()
                        && shown.equals(Optional.of(material.lobe()))
                        && Lobes.users(editor.document().project(), material.lobe())
                                        .size()
                                > 1);
    }

    private void makeUnique() {
        sharer().ifPresent(material -> {
            editor.document().edit("Make lobe unique", project -> Lobes.makeUnique(project, material.name()));
            editor.selection().select(material.name());
        });
    }

    private void loadImage(Lobe lobe) {
        Lobes.requireUnlocked(editor.document().project(), lobe.name());
        editor.dialogs()
                .openFile("Load an image as the base of " + lobe.name(), FileType.of("Images", FileKind.IMAGE))
                .ifPresent(file -> editor.runForProject(
                        "Loading the lobe image",
                        progress -> image(file),
                        image -> edits.edit(lobe.name(), "Load lobe image", each -> each.withBase(image))));
    }

    private void exportImage(Lobe lobe) {
        chooseTarget(lobe)
                .ifPresent(file -> editor.jobs()
                        .run(
                                "Exporting the lobe",
                                progress -> write(file, lobe),
                                written -> editor.status().say("Exported " + written)));
    }

    /** The file becomes the whole lobe, or its strokes would show twice once the file is reloaded. */
    private void exportAndFollow(Lobe lobe) {
        Lobes.requireUnlocked(editor.document().project(), lobe.name());
        chooseTarget(lobe)
                .ifPresent(file ->
                        editor.runForProject("Exporting the lobe", progress -> image(write(file, lobe)), image -> {
                            edits.edit(lobe.name(), "Follow lobe image", each -> Lobe.of(each.name(), image));
                            editor.status().say("Exported " + file + ". The lobe follows each save of it.");
                        }));
    }

    private Optional<Path> chooseTarget(Lobe lobe) {
        String stem = lobe.name().replaceAll("[\\\\/:*?\"<>|]", "_");
        boolean clips = lobe.painting().peak() > 1;
        return clips
                ? editor.dialogs().saveFile("Export " + lobe.name(), stem + ".exr", EXR, PNG)
                : editor.dialogs().saveFile("Export " + lobe.name(), stem + ".png", PNG, EXR);
    }

    private static Path write(Path file, Lobe lobe) {
        LobeImages.write(file, lobe.painting());
        return file;
    }

    private static LobeBase.Image image(Path file) {
        return new LobeBase.Image(LobeImages.read(file), file.toAbsolutePath().normalize());
    }
}
