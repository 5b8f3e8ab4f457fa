package org.lobesmith.app.studio.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.lobesmith.app.document.EnvironmentSetup;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.samples.Sample;

/** A project read and ready to show. Make one off the JavaFX thread. */
public final class Opened {
    private final Project project;
    private final Optional<DiskState> origin;

    private Opened(Project project, Optional<DiskState> origin) {
        this.project = project;
        this.origin = origin;
    }

    public static Opened file(Path file) {
        // Noted before reading, so that a change in between is taken for someone else's.
        DiskState state = DiskState.read(file.toAbsolutePath().normalize());
        return new Opened(ProjectFile.read(state.file()), Optional.of(state));
    }

    /** A project that has no file. */
    public static Opened untitled(Project project) {
        return new Opened(project, Optional.empty());
    }

    public static Opened sample(Sample sample) {
        return untitled(ProjectFile.read(sample.title(), sample.open()));
    }

    /** One material on one shape, under a key light. */
    public static Opened blank() {
        Project project = Project.EMPTY
                .put(Lobe.of("Plain", LobePreset.GGX))
                .put(new NamedMaterial("Material", 0, false, "Plain", Surface.DEFAULT.withAlbedo(Rgb.grey(0.18f))))
                .withScene(plainScene()
                        .withObjects(List.of(SceneObject.of(new MeshSource.BuiltIn(BuiltInMesh.SHADER_BALL), 0))));
        return untitled(project);
    }

    /** A dimmed studio and a key light, which suit a model of any size. */
    public static SceneSetup plainScene() {
        return SceneSetup.EMPTY.with(scene -> scene.lights(
                        List.of(DirectionalLight.of(new Vec3(0.3f, -0.65f, -0.7f), Rgb.WHITE, 2.5f)))
                .environment(EnvironmentSetup.DEFAULT
                        .withBackground(Environment.Background.BLURRED)
                        .withIntensity(0.5f)));
    }

    public Project project() {
        return project;
    }

    Optional<DiskState> origin() {
        return origin;
    }
}
