package org.lobesmith.app.io.project;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.EnvironmentSetup;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.PartSetup;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;

/** Lists and rewrites the files that a project refers to: models, maps, its environment and its lobes' sources. */
public final class ProjectPaths {
    private final UnaryOperator<Path> change;

    private ProjectPaths(UnaryOperator<Path> change) {
        this.change = change;
    }

    public static Set<Path> of(Project project) {
        Set<Path> paths = new LinkedHashSet<>();
        map(project, path -> {
            paths.add(path);
            return path;
        });
        return paths;
    }

    public static Project map(Project project, UnaryOperator<Path> change) {
        ProjectPaths paths = new ProjectPaths(change);
        return project.withLobes(project.lobes().stream().map(paths::lobe).toList())
                .withScene(paths.scene(project.scene()));
    }

    private Lobe lobe(Lobe lobe) {
        if (lobe.base() instanceof LobeBase.Image image) {
            LobeBase changed = new LobeBase.Image(image.pixels(), path(image.source()));
            return changed.equals(image) ? lobe : lobe.withBase(changed);
        }
        return lobe;
    }

    private SceneSetup scene(SceneSetup scene) {
        EnvironmentSetup environment = scene.environment();
        if (environment.source() instanceof EnvironmentSetup.Image image) {
            environment = environment.withSource(new EnvironmentSetup.Image(change.apply(image.file())));
        }
        return scene.withEnvironment(environment)
                .withObjects(scene.objects().stream().map(this::object).toList());
    }

    private SceneObject object(SceneObject object) {
        MeshSource mesh = object.mesh() instanceof MeshSource.File file
                ? new MeshSource.File(change.apply(file.file()))
                : object.mesh();
        Map<String, PartSetup> parts = new HashMap<>();
        object.parts().forEach((name, part) -> parts.put(name, part(part)));
        return object.withMesh(mesh).withParts(parts);
    }

    private PartSetup part(PartSetup part) {
        PartSetup.IdMap idMap = part.idMap();
        return part.withAlbedoMap(path(part.albedoMap()))
                .withNormalMap(path(part.normalMap()))
                .withRoughnessMap(path(part.roughnessMap()))
                .withOcclusionMap(path(part.occlusionMap()))
                .withIdMap(idMap == null ? null : new PartSetup.IdMap(change.apply(idMap.image()), idMap.regions()));
    }

    private @Nullable Path path(@Nullable Path path) {
        return path == null ? null : change.apply(path);
    }
}
