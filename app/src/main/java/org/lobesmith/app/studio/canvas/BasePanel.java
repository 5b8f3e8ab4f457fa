package org.lobesmith.app.studio.canvas;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.TilePane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.paint.Profiles;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.thumbnail.Swatch;
import org.lobesmith.app.studio.thumbnail.ThumbnailView;
import org.lobesmith.app.studio.thumbnail.Thumbnails;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.control.Tips;
import org.lobesmith.ui.plot.CurveEditor;

/** Chooses what lies under a lobe's strokes, and shapes it. */
final class BasePanel {
    private static final int TILE_PICTURE = 34;
    private static final LobeBase BLANK = new LobeBase.Image(Painting.BLACK, null);

    @FXML
    private TilePane bases;

    @FXML
    private GridPane parameters;

    @FXML
    private CurveEditor curve;

    @FXML
    private Label imageNote;

    @FXML
    private Region gap;

    @FXML
    private NumberField rotation;

    @FXML
    private NumberField scale;

    @FXML
    private HBox actions;

    private final Node root;
    private final Binder<Lobe> lobe;
    private final Map<LobePreset.Parameter, NumberField> fields = new LinkedHashMap<>();
    private @Nullable LobePreset fieldsOf;

    BasePanel(Editor editor, LobeEdits edits, LobeCommands commands, Thumbnails thumbnails) {
        root = Layouts.load("lobe-base", this);
        editor.selection().lobeProperty().subscribe(shown -> root.setDisable(shown.isEmpty()));
        lobe = new Binder<>(editor.selection().lobeProperty(), edits::edit);
        addTiles(commands, thumbnails);
        ProfileCurve.install(curve, lobe, editor);

        lobe.number(rotation, "Rotate lobe", Lobe::rotationDegrees, Lobe::withRotationDegrees);
        lobe.number(scale, "Scale lobe", Lobe::scale, Lobe::withScale);
        Tips.set(rotation, "Turns the base anticlockwise. Flatten first to turn the strokes with it.");
        Tips.set(scale, "Sizes the base's highlight. Flatten first to size the strokes with it.");
        addAction("Clear strokes", commands.clearStrokes, "Remove every stroke, and keep the base");
        addAction(
                "Flatten", commands.flatten, "Merge the strokes into the base, so that they rotate and scale with it");
        addAction("Export…", commands.exportImage, "Save the lobe as a PNG or an EXR");
        List.of(parameters, curve, imageNote, gap)
                .forEach(node -> node.managedProperty().bind(node.visibleProperty()));
        lobe.show(shown -> showSettings(shown.base()));
    }

    Node node() {
        return root;
    }

    private void addTiles(LobeCommands commands, Thumbnails thumbnails) {
        for (LobePreset preset : LobePreset.values()) {
            Lobe sample = Lobe.of(preset.label(), preset);
            ThumbnailView picture = new ThumbnailView(thumbnails, TILE_PICTURE);
            picture.show(Swatch.flat(sample));
            Predicate<LobeBase> isChosen = base -> base instanceof LobeBase.Preset chosen && chosen.preset() == preset;
            addTile(preset.label(), picture, isChosen, choosing(isChosen, each -> sample.base()));
        }
        Predicate<LobeBase> isProfile = LobeBase.Profile.class::isInstance;
        addTile(
                "Curve",
                new FontIcon("mdi2c-chart-bell-curve"),
                isProfile,
                choosing(isProfile, each -> Profiles.tracing(each.base().paint())));
        addTile(
                "Image…",
                new FontIcon("mdi2i-image-outline"),
                base -> base instanceof LobeBase.Image && !base.equals(BLANK),
                commands.loadImage::run);
        addTile(
                "Blank",
                new FontIcon("mdi2c-circle-off-outline"),
                BLANK::equals,
                choosing(BLANK::equals, each -> BLANK));
    }

    /** Choosing the kind that is already chosen keeps its settings. */
    private Runnable choosing(Predicate<LobeBase> isChosen, Function<Lobe, LobeBase> fresh) {
        return () -> lobe.edit(
                "Change lobe base", each -> isChosen.test(each.base()) ? each : each.withBase(fresh.apply(each)));
    }

    private void addTile(String label, Node picture, Predicate<LobeBase> isChosen, Runnable choose) {
        StackPane frame = new StackPane(picture);
        frame.setMinHeight(TILE_PICTURE);
        Button tile = new Button(label, frame);
        tile.getStyleClass().add("base-tile");
        tile.setOnAction(event -> choose.run());
        lobe.show(shown ->
                tile.pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), isChosen.test(shown.base())));
        bases.getChildren().add(tile);
    }

    private void addAction(String label, Command command, String tip) {
        Button button = new Button(label);
        button.setOnAction(event -> command.run());
        button.disableProperty().bind(command.menuItem().disableProperty());
        Tips.set(button, tip);
        actions.getChildren().add(button);
    }

    private void showSettings(LobeBase base) {
        parameters.setVisible(base instanceof LobeBase.Preset);
        curve.setVisible(base instanceof LobeBase.Profile);
        imageNote.setVisible(base instanceof LobeBase.Image);
        gap.setVisible(!curve.isVisible());
        if (base instanceof LobeBase.Preset preset) {
            if (preset.preset() != fieldsOf) {
                makeFields(preset.preset());
            }
            fields.forEach((parameter, field) -> field.setValue(parameter.in(preset.parameters())));
        } else if (base instanceof LobeBase.Image image) {
            imageNote.setText(describe(image));
        }
    }

    private void makeFields(LobePreset preset) {
        fieldsOf = preset;
        fields.clear();
        parameters.getChildren().clear();
        for (LobePreset.Parameter parameter : preset.parameters()) {
            NumberField field = new NumberField(parameter.min(), parameter.max(), parameter.defaultValue());
            field.setId("preset-" + parameter.key());
            field.setPrefix(parameter.label());
            field.setDecimals(parameter.whole() ? 0 : 2);
            field.onEdit(value -> lobe.edit(
                    parameter.label(),
                    each -> each.base() instanceof LobeBase.Preset base && base.preset() == preset
                            ? each.withBase(base.with(parameter.key(), (float) value))
                            : each));
            parameters.add(field, fields.size() % 2, fields.size() / 2);
            fields.put(parameter, field);
        }
    }

    private static String describe(LobeBase.Image image) {
        Path source = image.source();
        if (source != null) {
            return "Follows " + source.getFileName() + ": save it in another program and the lobe reloads.";
        }
        return image.equals(BLANK)
                ? "No base: the strokes are the whole highlight."
                : "A picture that the project holds.";
    }
}
