package org.lobesmith.renderer.builtin;

import java.util.function.Supplier;
import org.lobesmith.renderer.scene.Geometry;
import org.lobesmith.renderer.scene.Model;

/** The meshes that a project can name without a file. */
@SuppressWarnings("ImmutableEnumChecker") // the lazy model never changes once it is built
public enum BuiltInMesh {
    SPHERE(() -> Model.of("sphere", Primitives.sphere())),
    CUBE(() -> Model.of("cube", Primitives.cube())),
    PLANE(() -> Model.of("plane", Primitives.plane())),
    CYLINDER(() -> Model.of("cylinder", Props.cylinder())),
    BOWL(() -> Model.of("bowl", Props.bowl())),
    VASE(() -> Model.of("vase", Props.vase())),
    SHADER_BALL(ShaderBall::model),
    BUST(Bust::model),
    HAIR(() -> Model.of("hair", Groom.strands()));

    private final Lazy<Model> model;

    BuiltInMesh(Supplier<Model> builder) {
        this.model = new Lazy<>(builder);
    }

    public Model model() {
        return model.get();
    }

    /** The first part's geometry, which for a primitive is all of it. */
    public Geometry geometry() {
        return model().parts().get(0).geometry();
    }
}
