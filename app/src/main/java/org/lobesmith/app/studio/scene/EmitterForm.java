package org.lobesmith.app.studio.scene;

import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.ColorField;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.control.VectorField;

/** The settings of a particle emitter. */
final class EmitterForm {
    @FXML
    private NumberField particles;

    @FXML
    private NumberField seed;

    @FXML
    private VectorField boxCentre;

    @FXML
    private VectorField boxSize;

    @FXML
    private ComboBox<Emitter.Sprite> sprite;

    @FXML
    private ComboBox<Emitter.Blend> blend;

    @FXML
    private NumberField size;

    @FXML
    private NumberField opacity;

    @FXML
    private ColorField color;

    @FXML
    private NumberField emission;

    @FXML
    private NumberField lifetime;

    @FXML
    private VBox motion;

    @FXML
    private VectorField velocity;

    @FXML
    private NumberField turbulence;

    @FXML
    private NumberField growth;

    @FXML
    private CheckBox fades;

    @FXML
    private ColorField endColor;

    private final Parent view = Layouts.load("scene-emitter", this);

    EmitterForm(OpenDocument document, ObservableValue<Integer> index) {
        Binder<Emitter> emitter = SceneList.EMITTERS.binder(document, index);
        emitter.integer(particles, "Set the particle count", Emitter::particles, Emitter::withParticles);
        emitter.integer(seed, "Set the seed", Emitter::seed, Emitter::withSeed);
        Binder<Box> box = emitter.part(Emitter::box, Emitter::withBox);
        box.vector(boxCentre, "Move the emitter", Box::centre, (before, centre) -> around(centre, before.size()));
        box.vector(
                boxSize,
                "Resize the emitter",
                Box::size,
                (before, sides) -> around(before.centre(), sides.max(Vec3.ZERO)));
        emitter.choice(sprite, Emitter.Sprite.class, "Change the sprite", Emitter::sprite, Emitter::withSprite);
        emitter.choice(blend, Emitter.Blend.class, "Change the blending", Emitter::blend, Emitter::withBlend);
        emitter.number(size, "Set the sprites' width", Emitter::size, Emitter::withSize);
        emitter.number(opacity, "Set the sprites' opacity", Emitter::opacity, Emitter::withOpacity);
        emitter.color(color, "Set the sprites' colour", Emitter::color, Emitter::withColor);
        emitter.number(emission, "Set the emission", Emitter::emission, Emitter::withEmission);
        emitter.number(lifetime, "Set the lifetime", Emitter::lifetimeSeconds, Emitter::withLifetimeSeconds);
        emitter.vector(velocity, "Set the velocity", Emitter::velocity, Emitter::withVelocity);
        emitter.number(turbulence, "Set the turbulence", Emitter::turbulence, Emitter::withTurbulence);
        emitter.number(growth, "Set the growth", Emitter::growth, Emitter::withGrowth);
        emitter.check(fades, "Set the end colour", shown -> shown.endColor() != null, EmitterForm::fading);
        emitter.color(
                endColor,
                "Set the end colour",
                shown -> Objects.requireNonNullElse(shown.endColor(), shown.color()),
                Emitter::withEndColor);
        emitter.show(shown -> motion.setDisable(shown.lifetimeSeconds() == 0));
    }

    Node view() {
        return view;
    }

    @SuppressWarnings("NullAway") // the generated wither loses the component's @Nullable
    private static Emitter fading(Emitter emitter, boolean on) {
        return emitter.withEndColor(on ? emitter.color() : null);
    }

    private static Box around(Vec3 centre, Vec3 sides) {
        return Box.between(centre.minus(sides.times(0.5f)), centre.plus(sides.times(0.5f)));
    }
}
