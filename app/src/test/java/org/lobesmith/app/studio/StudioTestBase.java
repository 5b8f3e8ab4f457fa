package org.lobesmith.app.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.document.EnvironmentSetup;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.FileKind;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.studio.file.Opened;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.Settings;
import org.lobesmith.app.studio.shell.UserFolders;
import org.lobesmith.app.studio.shell.WindowDialogs;
import org.lobesmith.app.studio.viewport.LazyFrame;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.ui.control.FrameView;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.service.query.NodeQuery;

/**
 * Opens the real editor at 1366 x 768 for each test, with user folders of its own. A test fails if it leaves an error
 * dialog, or if anything logs a warning, as JavaFX does for bad CSS and FXML.
 */
public abstract class StudioTestBase extends FxRobot {
    private static final int PATIENCE_SECONDS = 90;

    /** A lit sphere in slot 0, "Plastic", whose lobe is "Plain". */
    public static final Project SPHERE = Project.EMPTY
            .put(Lobe.of("Plain", LobePreset.GGX))
            .put(new NamedMaterial("Plastic", 0, false, "Plain", Surface.DEFAULT))
            .withScene(SceneSetup.EMPTY.with(scene -> scene.camera(new Camera(new Vec3(0, 0, 5), Vec3.ZERO, 32))
                    .environment(EnvironmentSetup.DEFAULT.withSource(new EnvironmentSetup.Color(Rgb.grey(0.05f))))
                    .lights(List.of(DirectionalLight.of(new Vec3(0.3f, -0.4f, -1), Rgb.WHITE, 3)
                            .withShadows(false)))
                    .objects(List.of(SceneObject.of(new MeshSource.BuiltIn(BuiltInMesh.SPHERE), 0)))));

    /** One context for all tests, so that shaders compile once. */
    private static final RenderThread RENDER_THREAD = new RenderThread();

    @TempDir
    protected Path folder;

    protected Stage stage;
    protected Editor editor;
    protected ScriptedDialogs dialogs;
    protected final List<String> warnings = new CopyOnWriteArrayList<>();
    Studio studio;

    private final Handler warningCollector = new Handler() {
        @Override
        public void publish(LogRecord entry) {
            if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
                warnings.add(entry.getMessage() + (entry.getThrown() == null ? "" : ": " + entry.getThrown()));
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };

    /** The project that each test starts on. */
    protected Project startingProject() {
        return SPHERE;
    }

    @BeforeAll
    protected static void startToolkit() throws Exception {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
    }

    @BeforeEach
    protected void openEditor() {
        openEditor(new Object[0]);
    }

    /** The answers are for questions asked at the start. */
    protected void openEditor(Object[] answers) {
        Logger.getLogger("").addHandler(warningCollector);
        UserFolders folders = userFolders();
        Settings settings = new Settings(folders.settingsFile());
        settings.put("window.width", 1366);
        settings.put("window.height", 768);
        settings.put("hint.seen", true);
        Project project = startingProject();
        onFx(() -> {
            stage = new Stage();
            dialogs = new ScriptedDialogs(new WindowDialogs(stage, settings));
            dialogs.answer(answers);
            studio = new Studio(
                    stage,
                    dialogs,
                    settings,
                    folders,
                    RENDER_THREAD,
                    new Assets(),
                    CompletableFuture.completedFuture(Opened.untitled(project)));
            editor = studio.editor();
            stage.requestFocus();
        });
        targetWindow(stage);
        await(
                "the project to open",
                () -> editor.document().generationProperty().get() > 0);
        onFx(() -> stage.getScene().getRoot().layout());
    }

    @AfterEach
    protected void closeEditor() {
        release(new KeyCode[0]).release(new MouseButton[0]);
        onFx(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        studio.closed().join();
        Logger.getLogger("").removeHandler(warningCollector);
        assertThat(dialogs.errors()).as("error dialogs").isEmpty();
        assertThat(warnings).as("logged warnings").isEmpty();
    }

    /** TestFX would walk the scene graph from the test's thread, while the editor changes it. */
    @Override
    public NodeQuery lookup(String query) {
        return fromFx(() -> super.lookup(query));
    }

    @Override
    public <T extends Node> NodeQuery lookup(Predicate<T> predicate) {
        return fromFx(() -> super.lookup(predicate));
    }

    protected Project project() {
        return fromFx(() -> editor.document().project());
    }

    /** Runs a menu command by name, without waiting for a dialog that it opens. */
    protected void command(String name) {
        Platform.runLater(fromFx(() -> editor.commands().named(name))::run);
        onFx(() -> {});
    }

    /** Brings a panel to the front of its dock. */
    protected void showTab(String title) {
        onFx(() -> {
            for (TabPane tabs : lookup(".tab-pane").queryAllAs(TabPane.class)) {
                tabs.getTabs().stream()
                        .filter(tab -> title.equals(tab.getText()))
                        .forEach(tabs.getSelectionModel()::select);
            }
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
    }

    /** Waits until a condition holds on the JavaFX thread. */
    protected void await(String what, Callable<Boolean> condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!fromFx(condition)) {
            assertThat(System.nanoTime())
                    .as("waiting for %s; errors %s, warnings %s", what, dialogs.errors(), warnings)
                    .isLessThan(deadline);
            sleep(10);
        }
    }

    protected void awaitNotice(String words) {
        await(
                "a notice with \"" + words + "\"",
                () -> editor.status().notices().stream()
                        .anyMatch(notice -> notice.text().contains(words)));
        onFx(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
    }

    /** Puts text into a number field, whatever the keyboard's layout, and presses Enter. */
    protected void enter(String numberField, String text) {
        TextField field = fromFx(() ->
                from(lookup(numberField).<Node>query()).lookup(".text-field").query());
        // Posted, so that a refusal reaches the user as it would from a real key.
        Platform.runLater(() -> {
            field.setText(text);
            field.fireEvent(pressOf(KeyCode.ENTER));
        });
        onFx(() -> {});
    }

    protected static KeyEvent pressOf(KeyCode code) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, false, false, false, false);
    }

    protected UserFolders userFolders() {
        return UserFolders.under(folder.resolve("user"));
    }

    protected List<Path> recoveryFiles() {
        File[] files = userFolders().recovery().toFile().listFiles();
        return Stream.ofNullable(files)
                .flatMap(Arrays::stream)
                .map(File::toPath)
                .filter(FileKind.PROJECT::matches)
                .toList();
    }

    /** Waits until the viewport shows the project as it now is, at full size. */
    protected void awaitPicture() {
        await("the picture", () -> {
            Optional<LazyFrame> wanted = studio.viewport().frame().getValue();
            SceneSetup scene = editor.document().project().scene();
            boolean loaded = studio.viewport()
                    .loader()
                    .loaded()
                    .getValue()
                    .filter(each -> each.setup().objects().equals(scene.objects())
                            && each.setup().environment().equals(scene.environment()))
                    .isPresent();
            return loaded
                    && wanted.isPresent()
                    && wanted.equals(studio.viewportPanel().drawn().getValue());
        });
    }

    /** The frame that the viewport is working towards; ask on the JavaFX thread. */
    protected ObservableValue<Optional<LazyFrame>> wantedFrame() {
        return studio.viewport().frame();
    }

    /** The frame on show, which may be a smaller draft; ask on the JavaFX thread. */
    protected ObservableValue<Optional<LazyFrame>> drawnFrame() {
        return studio.viewportPanel().drawn();
    }

    /** Opens a project as the File menu does once it has been read. */
    protected void show(Project project) {
        onFx(() -> editor.document().open(project, null));
        awaitPicture();
    }

    /** Drops a file on the window, with the answers to what it will ask. */
    protected void drop(Path file, Object... answers) {
        dialogs.answer(answers);
        onFx(() -> studio.imports().take(List.of(file)));
    }

    /** The place on the screen at shares of the viewport's width and height. */
    protected Point2D inViewport(double across, double down) {
        return fromFx(() -> {
            FrameView view = lookup(".frame-view").query();
            return view.localToScreen(across * view.getWidth(), down * view.getHeight());
        });
    }

    /** What the viewport shows, overlays included, as ARGB rows. */
    protected int[] viewportPixels() {
        return fromFx(() -> {
            Image image = lookup(".frame-view").query().snapshot(null, null);
            int width = (int) image.getWidth();
            int[] argb = new int[width * (int) image.getHeight()];
            image.getPixelReader()
                    .getPixels(0, 0, width, argb.length / width, PixelFormat.getIntArgbInstance(), argb, 0, width);
            return argb;
        });
    }

    /** Counts the pixels that differ by more than resolution and noise can explain inside a surface. */
    protected static long changedPixels(int[] before, int[] after) {
        return IntStream.range(0, before.length)
                .filter(at -> IntStream.of(0, 8, 16)
                        .anyMatch(shift -> Math.abs((before[at] >> shift & 0xff) - (after[at] >> shift & 0xff)) > 24))
                .count();
    }

    /** Presses a button of the dialog on show, once there is one. */
    protected void pressInDialog(String text) {
        Callable<Optional<ButtonBase>> button = () -> lookup(".dialog-pane").lookup(text).queryAll().stream()
                .filter(ButtonBase.class::isInstance)
                .map(ButtonBase.class::cast)
                .findFirst();
        await("a dialog with " + text, () -> button.call().isPresent());
        Platform.runLater(fromFx(button).orElseThrow()::fire);
        onFx(() -> {});
    }

    protected void awaitJobs() {
        await("the jobs to finish", () -> editor.jobs().running().isEmpty());
    }

    protected static void onFx(Runnable action) {
        fromFx(() -> {
            action.run();
            return true;
        });
    }

    protected static <T> T fromFx(Callable<T> query) {
        FutureTask<T> task = new FutureTask<>(query);
        if (Platform.isFxApplicationThread()) {
            task.run();
        } else {
            Platform.runLater(task);
        }
        try {
            return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
