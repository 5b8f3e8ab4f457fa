package org.lobesmith.app.studio.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.lobesmith.app.document.EnvironmentSetup;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.SpotLight;

/** A line of the scene's outline. {@code index} counts within its kind. */
record OutlineRow(Kind kind, int index, String text, String icon, boolean hidden, boolean missing) {
    /** What a row stands for, in the outline's order. */
    enum Kind {
        CAMERA,
        ENVIRONMENT,
        OBJECT,
        LIGHT,
        EMITTER;

        /** The list that such rows come from; there is always one camera and one environment. */
        Optional<SceneList<?>> list() {
            return switch (this) {
                case CAMERA, ENVIRONMENT -> Optional.empty();
                case OBJECT -> Optional.of(SceneList.OBJECTS);
                case LIGHT -> Optional.of(SceneList.LIGHTS);
                case EMITTER -> Optional.of(SceneList.EMITTERS);
            };
        }
    }

    static List<OutlineRow> of(SceneSetup scene, Predicate<Path> missing) {
        List<OutlineRow> rows = new ArrayList<>();
        rows.add(new OutlineRow(Kind.CAMERA, 0, "Camera and rendering", "mdi2v-video-outline", false, false));
        boolean noImage =
                scene.environment().source() instanceof EnvironmentSetup.Image image && missing.test(image.file());
        rows.add(new OutlineRow(Kind.ENVIRONMENT, 0, "Environment", "mdi2p-panorama", false, noImage));
        for (int at = 0; at < scene.objects().size(); at++) {
            SceneObject object = scene.objects().get(at);
            boolean noModel = object.mesh() instanceof MeshSource.File model && missing.test(model.file());
            String name = object.name().isEmpty() ? meshName(object.mesh()) : object.name();
            String icon = object.visible() ? "mdi2c-cube-outline" : "mdi2e-eye-off-outline";
            rows.add(new OutlineRow(Kind.OBJECT, at, name, icon, !object.visible(), noModel));
        }
        for (int at = 0; at < scene.lights().size(); at++) {
            Light light = scene.lights().get(at);
            String type = light instanceof PointLight ? "point" : light instanceof SpotLight ? "spot" : "directional";
            String icon = light instanceof PointLight
                    ? "mdi2l-lightbulb-outline"
                    : light instanceof SpotLight ? "mdi2s-spotlight-beam" : "mdi2w-white-balance-sunny";
            rows.add(new OutlineRow(
                    Kind.LIGHT, at, (at == 0 ? "Key light" : "Light " + (at + 1)) + ", " + type, icon, false, false));
        }
        for (int at = 0; at < scene.emitters().size(); at++) {
            Emitter emitter = scene.emitters().get(at);
            String icon = emitter.blend() == Emitter.Blend.ADDITIVE ? "mdi2f-fire" : "mdi2c-cloud-outline";
            rows.add(new OutlineRow(
                    Kind.EMITTER,
                    at,
                    "Emitter " + (at + 1) + ", " + Keywords.of(emitter.sprite()),
                    icon,
                    false,
                    false));
        }
        return rows;
    }

    static String meshName(MeshSource mesh) {
        return mesh instanceof MeshSource.File model
                ? InputFiles.stem(model.file())
                : Binder.title(((MeshSource.BuiltIn) mesh).mesh());
    }
}
