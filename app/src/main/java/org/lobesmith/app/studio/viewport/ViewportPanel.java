package org.lobesmith.app.studio.viewport;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Causes;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.ViewportTools;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.frame.RenderException;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.DirectionDial;
import org.lobesmith.ui.control.FrameView;
import org.lobesmith.ui.control.IconButton;
import org.lobesmith.ui.control.IconToggle;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.control.Tips;

/** The viewport with its tool row and overlays. */
public final class ViewportPanel implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(ViewportPanel.class.getName());

    @FXML
    private HBox toolButtons;

    @FXML
    private HBox cameraButtons;

    @FXML
    private ComboBox<View> viewChoice;

    @FXML
    private MenuButton effects;

    @FXML
    private NumberField viewExposure;

    @FXML
    private HBox comparisonButtons;

    @FXML
    private HBox pictureButtons;

    @FXML
    private StackPane stage;

    @FXML
    private FrameView picture;

    @FXML
    private Label placeholder;

    @FXML
    private DirectionDial lightDial;

    @FXML
    private VBox failure;

    @FXML
    private Label failureReason;

    @FXML
    private Button retry;

    private final Parent root = Layouts.load("viewport", this);
    private final ToggleGroup tools = new ToggleGroup();
    private final Editor editor;
    private final ViewportModel model;
    private final LivePicture live;
    private final ViewportInput input;
    private final Comparison comparison;
    private final Playback playback;
    private final FrameFigures figures;

    public ViewportPanel(Editor editor, ViewportModel model) {
        this.editor = editor;
        this.model = model;
        live = new LivePicture(editor.renderThread(), editor.document()::isPointerDown);
        Surveys surveys = new Surveys(model, live);
        input = new ViewportInput(
                picture, editor, model, surveys, new PixelInspector(editor, model, surveys, live, stage)::click);
        new SlotFlash(editor.selection().hoveredSlotProperty(), picture, surveys, model);
        new SlotDrop(picture, editor, model, surveys);
        comparison = new Comparison(editor, model, picture);
        playback = new Playback(editor, model.timeSecondsProperty());
        figures = new FrameFigures(editor.renderThread(), live);
        comparisonButtons.getChildren().setAll(comparison.buttons());
        pictureButtons.getChildren().add(playback.view());
        addTools();
        addCameraControls();
        addLookControls();
        showPicture();
    }

    public Node view() {
        return root;
    }

    /** What the picture now shows, which may be a smaller draft. */
    public ObservableValue<Optional<LazyFrame>> drawn() {
        return live.state().map(state -> state.map(shown -> shown.drawn().frame()));
    }

    /** For the status bar. */
    public Node figures() {
        return figures.view();
    }

    /** Adds a button at the right of the tool row. */
    public void addButton(Node button) {
        pictureButtons.getChildren().add(button);
    }

    @Override
    public void close() {
        playback.close();
        comparison.close();
        live.close();
    }

    private void showPicture() {
        picture.pictureProperty().bind(live.image());
        ObservableValue<Number> outputScale = picture.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::renderScaleXProperty)
                .orElse(1);
        Runnable resize = () -> model.resize(
                picture.getWidth() * outputScale.getValue().doubleValue(),
                picture.getHeight() * outputScale.getValue().doubleValue());
        outputScale.subscribe(scale -> resize.run());
        picture.layoutBoundsProperty().subscribe(bounds -> resize.run());
        model.frame().subscribe(frame -> {
            frame.ifPresent(live::show);
            frame.ifPresent(shown -> lightDial.show(KeyLight.place(
                    editor.document().project().scene(), shown.bare().camera())));
            showPlaceholder();
        });
        // The last scene's shadow maps and particle buffers may be large, and of no use to the next.
        editor.document().generationProperty().subscribe((before, after) -> live.close());
        live.image().subscribe(image -> showPlaceholder());
        live.overdue().subscribe(overdue -> showPlaceholder());
        lightDial.onEdit(input::placeKeyLight);
        Tips.set(
                lightDial,
                "Drag the key light: from the camera at the centre, grazing at the ring, from behind at the rim");
        retry.setOnAction(event -> live.retry());
        live.failure().map(thrown -> thrown.map(Causes::unwrap)).subscribe(this::showFailure);
    }

    private void showPlaceholder() {
        SceneSetup scene = editor.document().project().scene();
        boolean empty = scene.objects().isEmpty() && scene.emitters().isEmpty();
        boolean overdue = live.overdue().getValue();
        placeholder.setText(
                empty
                        ? "Drop a model here, or add one in the Scene tab."
                        : overdue ? "Preparing the picture…" : "Loading…");
        placeholder.setVisible(empty || overdue || live.image().getValue() == null);
    }

    private void showFailure(Optional<Throwable> thrown) {
        thrown.ifPresent(cause -> {
            String reason = cause instanceof RenderException
                    ? String.valueOf(cause.getMessage())
                    : cause + ". Help > About names the log's folder.";
            if (!reason.equals(failureReason.getText())) {
                LOG.log(
                        cause instanceof RenderException ? Level.INFO : Level.SEVERE,
                        "The viewport cannot draw",
                        cause);
            }
            failureReason.setText(reason);
        });
        failure.setVisible(thrown.isPresent());
    }

    private void addTools() {
        addTool("Select and orbit", "mdi2c-cursor-default-outline", "V", "", ViewportInput.BuiltIn.SELECT);
        addTool(
                "Swing the key light",
                "mdi2w-white-balance-sunny",
                "L",
                "Drag to swing the key light, or click where the highlight should be. Alt+drag orbits.",
                ViewportInput.BuiltIn.LIGHT);
        tools.selectToggle(tools.getToggles().get(0));
        Consumer<ViewportTools.Entry> add = entry -> addTool(
                entry.name(), entry.icon(), entry.shortcut(), entry.hint(), new ViewportInput.Using(entry.tool()));
        editor.viewportTools().entries().forEach(add);
        editor.viewportTools().entries().addListener((ListChangeListener<ViewportTools.Entry>) change -> {
            while (change.next()) {
                change.getAddedSubList().forEach(add);
            }
        });
    }

    private void addTool(String name, String icon, String shortcut, String hint, ViewportInput.Mode mode) {
        IconToggle button = new IconToggle(icon, name + "  (" + shortcut + ")");
        button.setToggleGroup(tools);
        button.selectedProperty().subscribe((was, selected) -> {
            if (selected) {
                input.setMode(mode);
                editor.status().say(hint);
            }
        });
        toolButtons.getChildren().add(button);
        editor.commands()
                .add(Commands.Group.VIEW_TOOLS, Command.of(name, button::fire).shortcut(shortcut));
    }

    private void addCameraControls() {
        Command frame = Command.of("Frame everything", () -> model.fit(model.bounds()))
                .disabledWhen(model.frame().map(Optional::isEmpty));
        editor.commands().add(Commands.Group.VIEW_CAMERA, frame.shortcut("F"));
        cameraButtons
                .getChildren()
                .addAll(frame.button("mdi2i-image-filter-center-focus"), new Bookmarks(editor, model).view());
    }

    private void addLookControls() {
        viewChoice.getItems().setAll(View.values());
        viewChoice.setConverter(Binder.naming(Binder::title));
        viewChoice.valueProperty().bindBidirectional(model.viewProperty());
        Tips.set(viewChoice, "Show the final picture, or one of the buffers that make it");
        Tips.set(viewExposure, "Exposure, in stops");
        Binder<Look> look = editor.document().sceneBinder().part(SceneSetup::look, SceneSetup::withLook);
        look.number(viewExposure, "Set the exposure", Look::exposure, Look::withExposure);
        IconButton.decorate(effects, "mdi2t-tune-variant", "Effects");
        for (Effect effect : Effect.values()) {
            CheckMenuItem item = new CheckMenuItem(Binder.title(effect));
            look.show(shown -> item.setSelected(shown.has(effect)));
            item.setOnAction(event ->
                    look.edit("Switch " + Keywords.of(effect), before -> before.switched(effect, item.isSelected())));
            effects.getItems().add(item);
        }
        effects.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Command.toggle("Full-size particles", model.fullSizeParticlesProperty())
                                .menuItem());
    }
}
