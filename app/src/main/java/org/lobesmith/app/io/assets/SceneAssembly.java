package org.lobesmith.app.io.assets;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.EnvironmentSetup;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.PartSetup;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.io.image.Panorama;
import org.lobesmith.app.io.model.ModelFile;
import org.lobesmith.renderer.builtin.LightRig;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Maps;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.Scene;
import org.lobesmith.renderer.scene.SlotMap;
import org.lobesmith.renderer.scene.Transform;

/** Builds one {@link LoadedScene}: first loads every file of a setup, then lays its settings over them. */
final class SceneAssembly {
    /** For an assigned albedo map with transparent texels, as on hair cards and leaves. */
    private static final float USUAL_CUTOFF = 0.5f;

    private final SceneSetup setup;
    private final Map<Recipe<?>, Asset<?>> assets = new LinkedHashMap<>();
    private final Map<Recipe<?>, Object> values = new LinkedHashMap<>();
    private final Map<Path, LoadedScene.Problem> problems = new LinkedHashMap<>();
    private final Set<String> notices = new LinkedHashSet<>();
    private final List<Instance> instances = new ArrayList<>();
    private final List<LoadedScene.Origin> origins = new ArrayList<>();

    SceneAssembly(SceneSetup setup, Assets cache) {
        this.setup = setup;
        recipes(setup).forEach(recipe -> assets.computeIfAbsent(recipe, cache::asset));
    }

    boolean needsReading() {
        return !assets.values().stream().allMatch(Asset::isLoaded);
    }

    LoadedScene assemble(Progress progress) {
        loadAll(progress);
        List<Optional<ModelFile>> models = new ArrayList<>();
        for (SceneObject object : setup.objects()) {
            Optional<ModelFile> model = object.mesh() instanceof MeshSource.File file
                    ? value(new Recipe.Model(file.file()))
                    : Optional.of(ModelFile.of(
                            ((MeshSource.BuiltIn) object.mesh()).mesh().model()));
            model.ifPresent(loaded -> place(models.size(), object, loaded));
            models.add(model);
        }
        Scene scene = new Scene(instances, setup.lights(), setup.emitters(), environment(setup.environment()));
        return new LoadedScene(
                setup,
                scene,
                List.copyOf(origins),
                List.copyOf(models),
                List.copyOf(problems.values()),
                List.copyOf(notices),
                List.copyOf(assets.values()));
    }

    private static List<Recipe<?>> recipes(SceneSetup setup) {
        List<Recipe<?>> recipes = new ArrayList<>();
        if (setup.environment().source() instanceof EnvironmentSetup.Image image) {
            recipes.add(new Recipe.Environment(image.file()));
        }
        for (SceneObject object : setup.objects()) {
            if (object.mesh() instanceof MeshSource.File file) {
                recipes.add(new Recipe.Model(file.file()));
            }
            for (PartSetup part : object.parts().values()) {
                new PartRecipes(part).all().forEach(recipes::add);
            }
        }
        return recipes;
    }

    private void loadAll(Progress progress) {
        long unread =
                assets.values().stream().filter(asset -> !asset.isLoaded()).count();
        int read = 0;
        for (Map.Entry<Recipe<?>, Asset<?>> entry : assets.entrySet()) {
            int before = read;
            Progress step = share -> progress.reached(Math.min(1, (before + share) / Math.max(1, unread)));
            if (!entry.getValue().isLoaded()) {
                step.reached(0);
                read++;
            }
            Path file = entry.getKey().file();
            try {
                values.put(entry.getKey(), entry.getValue().get(step));
            } catch (FileException failure) {
                problems.putIfAbsent(file, new LoadedScene.Problem(file, failure));
            }
        }
    }

    @SuppressWarnings("unchecked") // each value is stored under its own recipe
    private <T> Optional<T> value(Recipe<T> recipe) {
        return Optional.ofNullable((T) values.get(recipe));
    }

    private void place(int index, SceneObject object, ModelFile model) {
        notices.addAll(model.notices());
        noticeStrayParts(object, model);
        if (!object.visible()) {
            return;
        }
        Transform transform = object.transform();
        Float size = object.sizeMetres();
        if (size != null && model.bounds().longestSide() > 0) {
            transform = transform.withScale(
                    transform.scale().times(size / model.bounds().longestSide()));
        }
        for (ModelFile.Part part : model.parts()) {
            PartSetup settings = object.part(part.name());
            int slot = Objects.requireNonNullElse(settings.slot(), object.slot());
            Maps maps = maps(part, settings, slot);
            if (!maps.equals(part.maps()) && part.geometry() instanceof Mesh mesh && mesh.uvs() == null) {
                notices.add(label(object) + ": \"" + part.name() + "\" has no UVs, so maps cannot show on it");
            }
            instances.add(new Instance(part.geometry(), maps, transform, slot));
            origins.add(new LoadedScene.Origin(index, part.name()));
        }
    }

    private void noticeStrayParts(SceneObject object, ModelFile model) {
        if (object.parts().isEmpty()) {
            return;
        }
        Set<String> names = new LinkedHashSet<>(
                model.parts().stream().map(ModelFile.Part::name).toList());
        for (String name : object.parts().keySet()) {
            if (!names.contains(name) && !name.equals(SceneObject.OTHER_PARTS)) {
                notices.add(label(object) + ": it has no part \"" + name
                        + "\", so those settings are not used; the nearest is \""
                        + Keywords.nearest(name, names).orElse("") + "\"");
            }
        }
    }

    private static String label(SceneObject object) {
        return object.mesh() instanceof MeshSource.BuiltIn builtIn
                ? Keywords.of(builtIn.mesh())
                : ((MeshSource.File) object.mesh()).file().toString();
    }

    private Maps maps(ModelFile.Part part, PartSetup settings, int slot) {
        Maps own = part.maps();
        PartRecipes assigned = new PartRecipes(settings);
        Optional<Recipe.ColourMap.Loaded> albedo = assigned.albedo().flatMap(this::value);
        boolean cutOut =
                own.alphaCutoff() == 0 && albedo.filter(map -> !map.opaque()).isPresent();
        return new Maps(
                albedo.map(Recipe.ColourMap.Loaded::image).orElse(own.albedo()),
                assigned.normal().flatMap(this::value).orElse(own.normal()),
                assigned.roughness().flatMap(this::value).orElse(own.roughness()),
                assigned.occlusion().flatMap(this::value).orElse(own.occlusion()),
                slotMap(part, settings, slot),
                Objects.requireNonNullElse(settings.alphaCutoff(), cutOut ? USUAL_CUTOFF : own.alphaCutoff()),
                own.wrapU(),
                own.wrapV());
    }

    private @Nullable SlotMap slotMap(ModelFile.Part part, PartSetup settings, int slot) {
        PartSetup.IdMap idMap = settings.idMap();
        if (idMap != null && !idMap.regions().isEmpty()) {
            List<Integer> slots =
                    idMap.regions().stream().map(PartSetup.IdRegion::slot).toList();
            return new PartRecipes(settings)
                    .regions()
                    .flatMap(this::value)
                    .map(regions -> new SlotMap(regions, slots))
                    .orElse(null);
        }
        ByteImage mask = part.metalMask();
        Integer metalSlot = settings.metalSlot();
        return mask == null || metalSlot == null ? part.maps().slots() : new SlotMap(mask, List.of(slot, metalSlot));
    }

    private Environment environment(EnvironmentSetup settings) {
        Environment environment;
        if (settings.source() instanceof EnvironmentSetup.Color color) {
            environment = Environment.uniform(color.radiance());
        } else if (settings.source() instanceof EnvironmentSetup.Image image) {
            Optional<Panorama> panorama = value(new Recipe.Environment(image.file()));
            panorama.ifPresent(loaded -> notices.addAll(loaded.notices()));
            environment = Environment.of(panorama.map(Panorama::radiance).orElseGet(LightRig.STUDIO::panorama));
        } else {
            environment = Environment.of(
                    ((EnvironmentSetup.Rig) settings.source()).rig().panorama());
        }
        return environment.with(changed -> changed.color(changed.color().times(settings.intensity()))
                .rotationDegrees(settings.rotationDegrees())
                .background(settings.background())
                .backgroundColor(settings.backgroundColor()));
    }
}
