package org.lobesmith.app.studio.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.thumbnail.Swatch;
import org.lobesmith.app.studio.thumbnail.ThumbnailView;
import org.lobesmith.app.studio.thumbnail.Thumbnails;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.Numbers;

/** The lobe lit at a range of roughness IDs. A click chooses one, and the slider under them sweeps through all. */
public final class RoughnessStrip {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final int STOPS = 10;
    private static final int IDS_PER_STOP = (RoughnessTable.SIZE - 1) / (STOPS - 1);
    private static final int CAPTION_PIXELS = 22;
    private static final int THUMB_PIXELS = 16;

    /** Pictures grow in steps, so that dragging a divider does not render them at every size. */
    private static final int SIZE_STEP = 8;

    @FXML
    private HBox stops;

    @FXML
    private Slider sweep;

    @FXML
    private Label chosen;

    private final Editor editor;
    private final Thumbnails thumbnails;
    private final Node root;
    private final List<Button> buttons = new ArrayList<>();
    private int pictureSize;
    private boolean showing;

    public RoughnessStrip(Editor editor, Thumbnails thumbnails) {
        this.editor = editor;
        this.thumbnails = thumbnails;
        root = Layouts.load("roughness-strip", this);
        for (int stop = 0; stop < STOPS; stop++) {
            int id = stop * IDS_PER_STOP;
            Button button = new Button();
            button.setId("roughness-" + id);
            button.getStyleClass().add("stop");
            button.setOnAction(event -> choose(id));
            buttons.add(button);
        }
        stops.getChildren().setAll(buttons);
        stops.layoutBoundsProperty().subscribe(bounds -> Platform.runLater(this::fit));
        sweep.valueProperty().subscribe((before, now) -> {
            if (!showing) {
                choose(Math.round(now.floatValue()));
            }
        });
        sweep.disableProperty().bind(editor.selection().materialProperty().map(Optional::isEmpty));
        Subject.observeWhileShown(editor, root, this::show);
    }

    public Node node() {
        return root;
    }

    private void choose(int id) {
        try {
            editor.selection()
                    .editMaterials(
                            "Roughness ID",
                            material -> material.withSurface(material.surface().withRoughnessId(id)));
        } finally {
            Subject.of(editor).ifPresent(this::show);
        }
    }

    private void fit() {
        double room = Math.min(stops.getWidth() / STOPS - 4, stops.getHeight() - CAPTION_PIXELS);
        int size = Math.max(2, (int) (room / SIZE_STEP)) * SIZE_STEP;
        double pitch = Math.floor(stops.getWidth() / STOPS);
        buttons.forEach(button -> button.setPrefWidth(pitch));
        sweep.setMaxWidth(pitch * (STOPS - 1) + THUMB_PIXELS);
        if (size != pictureSize) {
            pictureSize = size;
            buttons.forEach(button -> button.setGraphic(new ThumbnailView(thumbnails, size)));
            Subject.of(editor).ifPresent(this::show);
        }
    }

    private void show(Subject subject) {
        int current = subject.surface().roughnessId();
        for (int stop = 0; stop < STOPS; stop++) {
            int id = stop * IDS_PER_STOP;
            Button button = buttons.get(stop);
            button.setText("ID " + id);
            button.pseudoClassStateChanged(SELECTED, id == current);
            if (button.getGraphic() instanceof ThumbnailView picture) {
                picture.show(Swatch.lit(subject.lobe(), subject.surface().withRoughnessId(id), subject.table()));
            }
        }
        showing = true;
        sweep.setValue(current);
        showing = false;
        chosen.setText("Roughness ID " + current + " is roughness " + Numbers.format(subject.roughness(), 3));
    }
}
