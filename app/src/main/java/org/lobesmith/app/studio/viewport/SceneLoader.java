package org.lobesmith.app.studio.viewport;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.io.assets.LoadedScene;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.LatestOnly;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.renderer.scene.Box;

/** Keeps the scene's files loaded, in the background, and loads them again when they change on disk. */
public final class SceneLoader implements AutoCloseable {
    private static final long POLL_MILLIS = 1000;
    private static final String STOPPED = "loading";

    private record Request(int generation, SceneSetup setup) {}

    private record Attempt(Request request, Optional<LoadedScene> scene) {}

    private final Editor editor;
    private final Assets assets;
    private final ObjectProperty<Optional<LoadedScene>> loaded = new SimpleObjectProperty<>(Optional.empty());
    private final LatestOnly<Request, Attempt> assembler;
    private final Timer poller = new Timer("asset watch", true);
    private volatile int generation;
    private boolean reading;

    public SceneLoader(Editor editor, Assets assets) {
        this.editor = editor;
        this.assets = assets;
        assembler =
                new LatestOnly<>(request -> new Attempt(request, assets.loadIfCached(request.setup)), this::assembled);
        OpenDocument document = editor.document();
        document.projectProperty().subscribe((before, after) -> {
            if (!before.scene().objects().equals(after.scene().objects())
                    || !before.scene().environment().equals(after.scene().environment())) {
                load();
            }
        });
        document.generationProperty().subscribe((before, after) -> {
            generation = after.intValue();
            loaded.set(Optional.empty());
            load();
        });
        poller.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        if (assets.refresh()) {
                            Platform.runLater(SceneLoader.this::load);
                        }
                    }
                },
                POLL_MILLIS,
                POLL_MILLIS);
    }

    /** The newest scene that has loaded, which may be an edit or two behind. Empty while a project opens. */
    public ObservableValue<Optional<LoadedScene>> loaded() {
        return loaded;
    }

    /** Whether the file is missing or cannot be read. */
    public boolean isMissing(Path file) {
        return loaded.get().stream()
                .flatMap(scene -> scene.problems().stream())
                .anyMatch(problem -> problem.file().equals(file));
    }

    public List<String> partNames(int object) {
        return holding(object).map(scene -> scene.partNames(object)).orElse(List.of());
    }

    public boolean hasMetalMask(int object, String part) {
        return holding(object).flatMap(scene -> scene.model(object)).stream()
                .flatMap(model -> model.parts().stream())
                .anyMatch(each -> each.name().equals(part) && each.metalMask() != null);
    }

    /** The longest side of an object's mesh, in its file's own units. */
    public float meshSize(int object) {
        return holding(object)
                .flatMap(scene -> scene.model(object))
                .map(model -> model.bounds().longestSide())
                .orElse(1f);
    }

    /** The box around an object, where it stands. Empty if none of it is on show. */
    public Optional<Box> boundsOf(int object) {
        return holding(object)
                .flatMap(loaded -> IntStream.range(0, loaded.scene().instances().size())
                        .filter(instance -> loaded.origin(instance).object() == object)
                        .mapToObj(instance ->
                                loaded.scene().instances().get(instance).bounds())
                        .reduce(Box::union));
    }

    Optional<LoadedScene.Origin> partOf(int instance) {
        return loaded.get()
                .filter(scene -> instance < scene.scene().instances().size())
                .map(scene -> scene.origin(instance))
                .filter(origin -> holding(origin.object()).isPresent());
    }

    @Override
    public void close() {
        poller.cancel();
    }

    /** The loaded scene, if the object of that number there is still the document's. */
    private Optional<LoadedScene> holding(int object) {
        List<SceneObject> now = editor.document().project().scene().objects();
        return loaded.get()
                .filter(scene -> object
                                < Math.min(now.size(), scene.setup().objects().size())
                        && now.get(object)
                                .mesh()
                                .equals(scene.setup().objects().get(object).mesh()));
    }

    private void load() {
        editor.status().dismiss(STOPPED);
        assembler.request(new Request(generation, editor.document().project().scene()));
    }

    private void assembled(Attempt attempt) {
        if (attempt.request.generation != generation) {
            return;
        } else if (attempt.scene.isPresent()) {
            loaded.set(attempt.scene);
        } else if (!reading) {
            read(attempt.request);
        }
    }

    private void read(Request request) {
        reading = true;
        editor.jobs()
                .run(
                        "Loading the scene",
                        progress -> assets.load(request.setup, share -> {
                            if (request.generation != generation) {
                                throw new CancellationException();
                            }
                            progress.reached(share);
                        }),
                        scene -> {
                            reading = false;
                            assembled(new Attempt(request, Optional.of(scene)));
                            load();
                        },
                        failure -> {
                            reading = false;
                            if (request.generation != generation) {
                                load();
                            } else if (failure instanceof CancellationException) {
                                editor.status()
                                        .warn(
                                                STOPPED,
                                                "Loading was cancelled, so the viewport is out of date.",
                                                new Status.Remedy("Load again", this::load));
                            } else {
                                editor.jobs().report("The scene could not be loaded", failure);
                            }
                        });
    }
}
