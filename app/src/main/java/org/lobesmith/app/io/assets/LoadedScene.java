package org.lobesmith.app.io.assets;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.model.ModelFile;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Scene;

/** A scene with its files loaded. An object or a map that failed is left out, and the studio stands in for a sky. */
public final class LoadedScene {
    /** Which of the setup's objects, and which part of it, an instance shows. */
    public record Origin(int object, String part) {}

    /** A file that is missing or broken. */
    public record Problem(Path file, FileException failure) {
        public String message() {
            return String.valueOf(failure.getMessage());
        }
    }

    private final SceneSetup setup;
    private final Scene scene;
    private final List<Origin> origins;
    private final List<Optional<ModelFile>> models;
    private final List<Problem> problems;
    private final List<String> notices;

    @SuppressWarnings("UnusedVariable") // holding the assets is what keeps them in the cache
    private final List<Asset<?>> held;

    LoadedScene(
            SceneSetup setup,
            Scene scene,
            List<Origin> origins,
            List<Optional<ModelFile>> models,
            List<Problem> problems,
            List<String> notices,
            List<Asset<?>> held) {
        this.setup = setup;
        this.scene = scene;
        this.origins = origins;
        this.models = models;
        this.problems = problems;
        this.notices = notices;
        this.held = held;
    }

    /** What this was built from. */
    public SceneSetup setup() {
        return setup;
    }

    public Scene scene() {
        return scene;
    }

    public Origin origin(int instance) {
        return origins.get(instance);
    }

    /** The model of one of the setup's objects, hidden or not; empty if it failed to load. */
    public Optional<ModelFile> model(int object) {
        return models.get(object);
    }

    public List<String> partNames(int object) {
        return model(object).stream()
                .flatMap(model -> model.parts().stream())
                .map(ModelFile.Part::name)
                .toList();
    }

    public List<Problem> problems() {
        return problems;
    }

    /** What loaded, but not quite as its file or the project says. */
    public List<String> notices() {
        return notices;
    }

    /** Throws the first problem's exception, if there is one. */
    public LoadedScene requireWhole() {
        if (!problems.isEmpty()) {
            throw problems.get(0).failure();
        }
        return this;
    }

    /** The project's picture of this scene, through its camera or else one that frames the objects. */
    public Frame frame(Project project, int width, int height) {
        Camera camera = project.scene().camera();
        Camera chosen = camera == null ? Camera.framing(scene.bounds(), (float) width / height) : camera;
        return Frame.of(scene, project.table(), chosen, width, height)
                .withLook(project.scene().look());
    }
}
