package org.lobesmith.app.studio.viewport;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.assets.LoadedScene;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Camera;

/** What the viewport shows, and how. None of it but the camera is saved. */
public final class ViewportModel {
    private final OpenDocument document;
    private final SceneLoader loader;
    private final ObjectProperty<Dimension2D> pixels = new SimpleObjectProperty<>(new Dimension2D(0, 0));
    private final ObjectProperty<View> view = new SimpleObjectProperty<>(View.FINAL);
    private final DoubleProperty timeSeconds = new SimpleDoubleProperty();
    private final BooleanProperty fullSizeParticles = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<LoadedScene.Origin>> chosenPart =
            new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<LazyFrame>> frame = new SimpleObjectProperty<>(Optional.empty());

    /** What a project without a camera frames. It ignores later moves, or a dragged object would seem to stand still. */
    private Box framed = Box.UNIT;

    public ViewportModel(OpenDocument document, SceneLoader loader) {
        this.document = document;
        this.loader = loader;
        loader.loaded().subscribe((before, after) -> {
            if (!before.map(ViewportModel::instanceCount).equals(after.map(ViewportModel::instanceCount))) {
                after.ifPresent(loaded -> framed = loaded.scene().bounds());
            }
            update();
            before.ifPresent(was -> after.ifPresent(now -> followRealSize(was, now)));
        });
        document.generationProperty().subscribe((before, after) -> {
            timeSeconds.set(0);
            chosenPart.set(Optional.empty());
        });
        Stream.of(document.projectProperty(), document.cameraProperty(), pixels, view, timeSeconds, fullSizeParticles)
                .forEach(input -> input.subscribe((before, after) -> update()));
    }

    /** Empty until the scene's files have loaded and the window has a size. */
    public ObservableValue<Optional<LazyFrame>> frame() {
        return frame;
    }

    public Camera camera() {
        return document.cameraProperty().get().orElseGet(() -> Camera.framing(framed, aspect()));
    }

    public void setCamera(Camera camera) {
        document.cameraProperty().set(Optional.of(camera));
    }

    /** Moves the camera, without turning it, so that the box fills the picture. */
    public void fit(Box box) {
        setCamera(camera().reframed(box, aspect()));
    }

    /** The box around what is on show. */
    public Box bounds() {
        return frame.get().map(shown -> shown.bare().scene().bounds()).orElse(Box.UNIT);
    }

    public SceneLoader loader() {
        return loader;
    }

    public ObjectProperty<View> viewProperty() {
        return view;
    }

    public DoubleProperty timeSecondsProperty() {
        return timeSeconds;
    }

    public BooleanProperty fullSizeParticlesProperty() {
        return fullSizeParticles;
    }

    /** The part last clicked in the viewport, or brought into it. */
    public ObservableValue<Optional<LoadedScene.Origin>> chosenPart() {
        return chosenPart;
    }

    /** Choosing the same part again is heard again. */
    public void choose(LoadedScene.Origin part) {
        chosenPart.set(Optional.empty());
        chosenPart.set(Optional.of(part));
    }

    /** Sets the picture's size in the screen's own pixels. */
    void resize(double width, double height) {
        double fit = Math.min(1, Frame.MAX_SIZE / Math.max(1, Math.max(width, height)));
        pixels.set(new Dimension2D(Math.rint(width * fit), Math.rint(height * fit)));
    }

    /** Putting a lone model's units right would leave a speck, or the camera inside it. */
    private void followRealSize(LoadedScene before, LoadedScene after) {
        List<SceneObject> was = before.setup().objects();
        List<SceneObject> now = after.setup().objects();
        if (was.size() == 1
                && now.size() == 1
                && !was.equals(now)
                && was.get(0).withSizeMetres(now.get(0).sizeMetres()).equals(now.get(0))) {
            fit(after.scene().bounds());
        }
    }

    private float aspect() {
        return pixels.get().getHeight() < 1
                ? 1
                : (float) (pixels.get().getWidth() / pixels.get().getHeight());
    }

    private void update() {
        Project project = document.project();
        SceneSetup setup = project.scene();
        int width = (int) pixels.get().getWidth();
        int height = (int) pixels.get().getHeight();
        frame.set(loader.loaded()
                .getValue()
                .filter(loaded -> width > 0 && height > 0)
                .map(loaded -> new LazyFrame(
                        new Frame(
                                // Lights and emitters need no loading, so they do not wait for it.
                                loaded.scene()
                                        .with(scene ->
                                                scene.lights(setup.lights()).emitters(setup.emitters())),
                                LazyFrame.NO_MATERIALS,
                                camera(),
                                setup.look(),
                                width,
                                height,
                                view.get(),
                                (float) timeSeconds.get(),
                                fullSizeParticles.get(),
                                false),
                        project)));
    }

    private static int instanceCount(LoadedScene loaded) {
        return loaded.scene().instances().size();
    }
}
