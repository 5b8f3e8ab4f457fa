package org.lobesmith.app.studio.material;

import java.util.Map;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.renderer.material.Hair;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Skin;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.ColorField;
import org.lobesmith.ui.control.NumberField;

/** The inspector's rows for skin, hair and transparent materials. Only those of the material's kind show. */
final class KindFields {
    @FXML
    private Node skinRows;

    @FXML
    private ColorField scatterColour;

    @FXML
    private NumberField scatter;

    @FXML
    private Node hairRows;

    @FXML
    private NumberField shift;

    @FXML
    private NumberField backlight;

    @FXML
    private NumberField shadow;

    @FXML
    private Node transparentRows;

    @FXML
    private NumberField opacity;

    private final Parent root;

    KindFields(Binder<Surface> surface) {
        root = Layouts.load("material-kind", this);
        Binder<Skin> skin = surface.part(Surface::skin, Surface::withSkin);
        scatterColour.setDefaultValue(Binder.toControl(Skin.DEFAULT.scatterColor()));
        skin.color(scatterColour, "Change scatter colour", Skin::scatterColor, Skin::withScatterColor);
        skin.number(scatter, "Change scatter distance", Skin::scatterMillimetres, Skin::withScatterMillimetres);

        Binder<Hair> hair = surface.part(Surface::hair, Surface::withHair);
        hair.number(shift, "Change band shift", Hair::shift, Hair::withShift);
        hair.number(backlight, "Change back light", Hair::backlight, Hair::withBacklight);
        hair.number(shadow, "Change light depth", Hair::shadowMillimetres, Hair::withShadowMillimetres);

        surface.number(opacity, "Change opacity", Surface::opacity, Surface::withOpacity);

        Map.of(Kind.SKIN, skinRows, Kind.HAIR, hairRows, Kind.TRANSPARENT, transparentRows)
                .forEach((kind, rows) -> {
                    rows.managedProperty().bind(rows.visibleProperty());
                    surface.show(shown -> rows.setVisible(shown.kind() == kind));
                });
    }

    Node node() {
        return root;
    }
}
