package org.lobesmith.app.studio.importing;

import java.nio.file.Path;
import java.util.List;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.importing.Import;
import org.lobesmith.app.importing.Importer;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.io.assets.LoadedScene;
import org.lobesmith.app.studio.file.Opened;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.viewport.ViewportModel;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;

/** Imports a model, alone or beside the scene's objects, and frames it. */
final class ModelImporting {
    private static final String ALONE = "Show it alone";

    private record Read(Import addition, Box bounds) {}

    private final Editor editor;
    private final Assets assets;
    private final ViewportModel viewport;

    ModelImporting(Editor editor, Assets assets, ViewportModel viewport) {
        this.editor = editor;
        this.assets = assets;
        this.viewport = viewport;
    }

    void start(Path file) {
        editor.runForProject(
                "Importing " + file.getFileName(),
                progress -> new Read(
                        Importer.read(file, assets, progress),
                        assets.model(file, progress).bounds()),
                read -> askWhere(file, read));
    }

    private void askWhere(Path file, Read read) {
        if (editor.document().project().scene().objects().isEmpty()) {
            add(file, read, false);
            return;
        }
        editor.dialogs()
                .choose(
                        "Where should " + file.getFileName() + " go?",
                        "Alone, it takes the place of the scene's objects, lamps and particles. Your materials stay either way.",
                        ALONE,
                        "Add to the scene")
                .ifPresent(choice -> add(file, read, choice.equals(ALONE)));
    }

    private void add(Path file, Read read, boolean alone) {
        editor.document().edit("Import " + file.getFileName(), project -> {
            Project cleared = alone ? project.withScene(emptied(project.scene())) : project;
            return read.addition.applyTo(cleared, Import.OnClash.KEEP_BOTH).project();
        });
        List<SceneObject> objects = editor.document().project().scene().objects();
        editor.selection().selectSlot(objects.get(objects.size() - 1).slot());
        viewport.setCamera(Camera.framing(read.bounds, 1));
        viewport.fit(read.bounds);
        viewport.choose(new LoadedScene.Origin(objects.size() - 1, ""));
        editor.status().say("Imported " + file.getFileName() + ".");
    }

    /** Keeps what suits a model of any size: the environment, the look, and the lights if all are directional. */
    private static SceneSetup emptied(SceneSetup scene) {
        boolean suitsAnySize =
                !scene.lights().isEmpty() && scene.lights().stream().allMatch(DirectionalLight.class::isInstance);
        return scene.with(empty -> empty.objects(List.of())
                .emitters(List.of())
                .lights(suitsAnySize ? scene.lights() : Opened.plainScene().lights()));
    }
}
