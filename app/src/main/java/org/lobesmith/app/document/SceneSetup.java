package org.lobesmith.app.document;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.Scene;

/**
 * The preview scene, with references in place of loaded files.
 *
 * @param camera null to frame the objects
 */
@RecordBuilder
public record SceneSetup(
        @Nullable Camera camera,
        List<Bookmark> bookmarks,
        EnvironmentSetup environment,
        List<Light> lights,
        List<SceneObject> objects,
        List<Emitter> emitters,
        Look look)
        implements SceneSetupBuilder.With {

    public static final SceneSetup EMPTY =
            new SceneSetup(null, List.of(), EnvironmentSetup.DEFAULT, List.of(), List.of(), List.of(), Look.DEFAULT);

    /** A camera to come back to. */
    public record Bookmark(String name, Camera camera) {}

    public SceneSetup {
        bookmarks = List.copyOf(bookmarks);
        lights = List.copyOf(lights);
        objects = List.copyOf(objects);
        emitters = List.copyOf(emitters);
        Scene.checkLimits(lights, emitters);
    }
}
