package org.lobesmith.app.studio.canvas;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import org.lobesmith.app.paint.Brush;
import org.lobesmith.app.paint.Symmetry;
import org.lobesmith.app.paint.Tool;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.ColorField;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.control.Tips;

/** The brush's settings. Those that the chosen tool ignores are dimmed. */
final class BrushFields {
    @FXML
    private NumberField size;

    @FXML
    private NumberField hardness;

    @FXML
    private NumberField flow;

    @FXML
    private NumberField intensity;

    @FXML
    private NumberField smoothing;

    @FXML
    private NumberField tolerance;

    @FXML
    private ComboBox<Symmetry.Kind> symmetry;

    @FXML
    private NumberField folds;

    private final Node root;

    BrushFields(PaintSession session, ColorField colour) {
        root = Layouts.load("brush-fields", this);
        Binder<Brush> brush =
                new Binder<>(session.brushProperty().map(Optional::of), (label, change) -> session.changeBrush(change));
        brush.color(colour, "Colour", Brush::colour, Brush::withColour);
        bind(brush, size, Brush::size, Brush::withSize, "The brush's diameter; the lobe is 256 across.  ([ and ])");
        bind(brush, hardness, Brush::hardness, Brush::withHardness, "The share of the brush that is solid");
        bind(brush, flow, Brush::flow, Brush::withFlow, "Below 1, paint builds up pass by pass");
        bind(
                brush,
                intensity,
                Brush::intensity,
                Brush::withIntensity,
                "At 1, white is as bright as the peak of the base. A lobe always reflects the same energy, so bright paint takes its light from the rest.");
        bind(
                brush,
                smoothing,
                Brush::smoothing,
                Brush::withSmoothing,
                "The brush trails the pointer, to even out a shaky hand");
        bind(
                brush,
                tolerance,
                Brush::tolerance,
                Brush::withTolerance,
                "How unlike the clicked colour a fill may spread");

        Binder<Symmetry> repeats = brush.part(Brush::symmetry, Brush::withSymmetry);
        repeats.choice(symmetry, Symmetry.Kind.class, "Symmetry", Symmetry::kind, Symmetry::withKind);
        symmetry.setConverter(Binder.naming(Symmetry.Kind::label));
        Tips.set(symmetry, "Symmetry  (M)");
        repeats.integer(folds, "Folds", Symmetry::folds, Symmetry::withFolds);
        Tips.set(folds, "The number of folds");
        repeats.show(chosen -> folds.setVisible(chosen.turns()));

        List.of(smoothing, tolerance, folds)
                .forEach(field -> field.managedProperty().bind(field.visibleProperty()));
        session.toolProperty().subscribe(tool -> {
            size.setDisable(!tool.hasTip());
            hardness.setDisable(!tool.hasTip());
            smoothing.setDisable(!tool.isFreehand());
            smoothing.setVisible(tool != Tool.FILL);
            tolerance.setVisible(tool == Tool.FILL);
        });
    }

    Node node() {
        return root;
    }

    private static void bind(
            Binder<Brush> brush,
            NumberField field,
            Function<Brush, Float> get,
            BiFunction<Brush, Float, Brush> with,
            String tip) {
        brush.number(field, field.getPrefix(), get, with);
        field.setDefaultValue(get.apply(Brush.DEFAULT));
        Tips.set(field, tip);
    }
}
