package org.lobesmith.app.studio.material;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Finish;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.slots.Table;
import org.lobesmith.app.studio.thumbnail.Swatch;
import org.lobesmith.app.studio.thumbnail.ThumbnailView;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.ColorField;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.control.Tips;

/** The inspector's tint: a finish by name, the exact numbers, and the result over other albedos. */
final class TintFields {
    private static final double PICTURE_SIZE = 30;
    private static final List<Rgb> ALBEDOS = List.of(
            Rgb.grey(0.02f),
            Rgb.grey(0.8f),
            new Rgb(0.6f, 0.04f, 0.03f),
            new Rgb(1, 0.77f, 0.31f),
            new Rgb(0.05f, 0.35f, 0.08f),
            new Rgb(0.04f, 0.14f, 0.6f));

    @FXML
    private HBox finishes;

    @FXML
    private ColorField colour;

    @FXML
    private NumberField fromAlbedo;

    @FXML
    private HBox albedos;

    private final Parent root;

    TintFields(Table table, Binder<Surface> surface) {
        root = Layouts.load("material-tint", this);
        Binder<Tint> tint = surface.part(Surface::tint, Surface::withTint);
        for (Finish finish : Finish.values()) {
            finishes.getChildren().add(button(finish, tint));
        }
        finishes.getChildren().get(0).getStyleClass().add(Styles.LEFT_PILL);
        finishes.getChildren().get(1).getStyleClass().add(Styles.CENTER_PILL);
        finishes.getChildren().get(2).getStyleClass().add(Styles.RIGHT_PILL);

        // The picker never sees the alpha, so it cannot premultiply the colour away.
        colour.setDefaultValue(Binder.toControl(Tint.PLASTIC.rgb()));
        tint.color(colour, "Change tint", Tint::rgb, (before, rgb) -> new Tint(rgb, before.fromAlbedo()));
        tint.number(fromAlbedo, "Change tint", Tint::fromAlbedo, (before, share) -> new Tint(before.rgb(), share));

        for (Rgb albedo : ALBEDOS) {
            ThumbnailView picture = new ThumbnailView(table.thumbnails(), PICTURE_SIZE);
            albedos.getChildren().add(picture);
            // After each reading, not each dab: these are the least urgent pictures in the window.
            table.usage().readingProperty().subscribe(reading -> show(table, picture, albedo));
            surface.show(shown -> show(table, picture, albedo));
        }
    }

    Node node() {
        return root;
    }

    private static Node button(Finish finish, Binder<Tint> tint) {
        ToggleButton button = new ToggleButton(Binder.title(finish));
        Tips.set(
                button,
                switch (finish) {
                    case PLASTIC -> "A faint white highlight over the albedo";
                    case METAL -> "The albedo colours the highlight, and nothing is diffuse";
                    case COATED -> "Half metal under a clear layer, as in car paint";
                });
        HBox.setHgrow(button, Priority.ALWAYS);
        button.setFocusTraversable(false);
        button.setOnAction(event -> tint.edit("Change tint", before -> finish.tint()));
        tint.show(shown -> button.setSelected(Finish.of(shown).equals(Optional.of(finish))));
        return button;
    }

    private static void show(Table table, ThumbnailView picture, Rgb albedo) {
        Project project = table.project();
        table.editor()
                .selection()
                .materialProperty()
                .get()
                .ifPresent(material -> project.lobe(material.lobe())
                        .ifPresent(lobe -> picture.show(
                                material.name(),
                                Swatch.lit(lobe, material.surface().withAlbedo(albedo), project.roughness()))));
    }
}
