package org.lobesmith.app.studio.canvas;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.paint.Brush;
import org.lobesmith.app.paint.DegreeGuide;
import org.lobesmith.app.paint.LobePicture;
import org.lobesmith.app.paint.Projection;
import org.lobesmith.app.paint.Tool;
import org.lobesmith.app.studio.analysis.Subject;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.LatestOnly;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.ColorField;
import org.lobesmith.ui.control.IconToggle;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.control.Numbers;
import org.lobesmith.ui.control.Tips;
import org.lobesmith.ui.paint.Overlay;
import org.lobesmith.ui.paint.PaintSurface;

/** The lobe canvas: the picture with its guides, the tools beside it and the brush's settings below. */
final class CanvasPanel implements PaintSurface.Pen {

    @SuppressWarnings("ArrayRecordComponent") // only passed between threads
    private record Painted(Lobe lobe, int[] argb) {}

    @FXML
    private VBox tools;

    @FXML
    private PaintSurface surface;

    @FXML
    private Label empty;

    @FXML
    private Label readout;

    @FXML
    private VBox viewButtons;

    @FXML
    private Button fit;

    @FXML
    private ToggleButton guides;

    @FXML
    private NumberField exposure;

    @FXML
    private ColorField brushColour;

    private final Editor editor;
    private final PaintSession session;
    private final ObservableValue<Optional<Lobe>> lobe;
    private final LatestOnly<LobePicture, Painted> pictures;
    private final VBox root;

    /** The lobe on show, which has painted itself already and so is quick to read. */
    private @Nullable Lobe painted;

    CanvasPanel(Editor editor, PaintSession session, Command makeUniqueCommand) {
        this.editor = editor;
        this.session = session;
        lobe = editor.selection().lobeProperty();
        root = (VBox) Layouts.load("lobe-canvas", this);
        root.getChildren().add(0, new SharingNotice(editor, makeUniqueCommand).node());
        root.getChildren().add(new BrushFields(session, brushColour).node());
        pictures = new LatestOnly<>(picture -> new Painted(picture.lobe(), picture.argb()), this::showPicture);

        addToolButtons();

        surface.setPen(this);

        viewButtons
                .getChildren()
                .add(0, editor.commands().named("Large lobe canvas").button("mdi2a-arrow-expand"));
        fit.setOnAction(event -> surface.fit());
        exposure.onEdit(stops -> showLobe());
        Tips.set(exposure, "The exposure of the canvas, in stops. It does not change the lobe.");
        lobe.subscribe(shown -> showLobe());

        surface.pointerProperty().subscribe(pointer -> showOverlay());
        guides.selectedProperty().subscribe(on -> showOverlay());
        session.brushProperty().subscribe(brush -> showOverlay());
        session.toolProperty().subscribe(tool -> showOverlay());
        Subject.observe(editor, subject -> showOverlay());
    }

    Node node() {
        return root;
    }

    @Override
    public void press(Point2D at, MouseEvent event) {
        Tool tool = event.isAltDown() ? Tool.PICKER : session.toolProperty().get();
        session.press(tool, Projection.CANVAS, toDisc(at), event.isShiftDown());
    }

    @Override
    public void drag(Point2D at, MouseEvent event) {
        session.drag(toDisc(at), event.isShiftDown());
    }

    @Override
    public void release() {
        session.release();
    }

    private void addToolButtons() {
        ToggleGroup group = new ToggleGroup();
        for (Tool tool : Tool.values()) {
            IconToggle button = new IconToggle(tool.icon(), tool.label() + "  (" + tool.key() + ")\n" + tool.hint());
            button.setId("tool-" + tool.name().toLowerCase(Locale.ROOT));
            button.setToggleGroup(group);
            button.setOnAction(event -> session.toolProperty().set(tool));
            session.toolProperty().subscribe(chosen -> button.setSelected(chosen == tool));
            tools.getChildren().add(tools.getChildren().size() - 1, button);
        }
    }

    private void showLobe() {
        surface.setVisible(lobe.getValue().isPresent());
        empty.setVisible(lobe.getValue().isEmpty());
        lobe.getValue().ifPresent(shown -> pictures.request(new LobePicture(shown, (float) exposure.getValue())));
    }

    private void showPicture(Painted picture) {
        painted = picture.lobe();
        surface.setPicture(picture.argb(), Painting.SIZE);
        showOverlay();
    }

    private void showOverlay() {
        float roughness = Subject.of(editor).map(Subject::roughness).orElse(1f);
        Optional<DiscPoint> pointer = surface.pointerProperty().get().map(CanvasPanel::toDisc);
        Brush brush = session.brushProperty().get();
        surface.setOverlay(new Overlay(
                guides.isSelected() ? Overlays.rings(roughness) : List.of(),
                guides.isSelected() ? Overlays.spokes(brush.symmetry()) : List.of(),
                pointer.filter(at -> session.toolProperty().get().hasTip())
                        .map(at -> Overlays.tips(brush, at))
                        .orElse(List.of())));
        readout.setText(pointer.map(at -> describe(at, roughness)).orElse(""));
        readout.setVisible(!readout.getText().isEmpty());
    }

    /** The intensity too, because the canvas shows all paint above 1 alike. */
    private String describe(DiscPoint at, float roughness) {
        float radius = (float) Math.hypot(at.x(), at.y());
        if (radius >= 1 || painted == null) {
            return "";
        }
        float intensity =
                painted.painting().sample(at.x(), at.y()).max() / painted.base().white();
        return Numbers.format(DegreeGuide.degreesAt(radius, roughness), 1) + "°\n"
                + Numbers.format(intensity, intensity < 1 ? 3 : 1) + " ×";
    }

    private static DiscPoint toDisc(Point2D point) {
        return new DiscPoint((float) point.getX(), (float) point.getY());
    }
}
