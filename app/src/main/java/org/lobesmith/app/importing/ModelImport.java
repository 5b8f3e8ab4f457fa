package org.lobesmith.app.importing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Names;
import org.lobesmith.app.document.PartSetup;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.table.Lobes;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.io.model.ModelFile;
import org.lobesmith.app.io.model.SourceMaterial;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

/**
 * Adds a model as the scene's last object, with a free slot for each of its materials and a second for the metal of a
 * metallic map. Replacing keeps the slots' numbers and lobes, and the object that already shows the file.
 */
public final class ModelImport {
    private final Path file;
    private final ModelFile model;
    private final Import.OnClash onClash;
    private final Iterator<Integer> spareSlots;
    private final Set<String> names = new HashSet<>();
    private final List<String> changes = new ArrayList<>();
    private Project project;
    private int waiting;

    private ModelImport(Path file, ModelFile model, Project project, Import.OnClash onClash) {
        this.file = file;
        this.model = model;
        this.project = project;
        this.onClash = onClash;
        this.spareSlots = Slots.spare(project).iterator();
    }

    public static Import read(Path file, Assets assets, Progress progress) {
        ModelFile model = assets.model(file, progress);
        Path absolute = file.toAbsolutePath().normalize();
        return (project, onClash) -> new ModelImport(absolute, model, project, onClash).run();
    }

    private Import.Outcome run() {
        MeshSource mesh = new MeshSource.File(file);
        List<SceneObject> objects = new ArrayList<>(project.scene().objects());
        int at = onClash == Import.OnClash.REPLACE
                ? objects.stream().map(SceneObject::mesh).toList().indexOf(mesh)
                : -1;
        if (at < 0) {
            objects.add(withSlots(SceneObject.of(mesh, 0)));
        } else {
            objects.set(at, withSlots(objects.get(at)));
        }
        changes.add((at < 0 ? "add" : "update") + " object " + file.getFileName());
        List<String> notices = new ArrayList<>(model.notices());
        if (waiting > 0) {
            notices.add(file + ": the table is full, so " + waiting + " of its materials wait in the library");
        }
        return new Import.Outcome(
                project.withScene(project.scene().withObjects(objects)), List.copyOf(changes), List.copyOf(notices));
    }

    private SceneObject withSlots(SceneObject original) {
        SceneObject object = original;
        boolean single = model.parts().size() == 1;
        for (ModelFile.Part part : model.parts()) {
            SourceMaterial source = part.material();
            String name = !source.name().isEmpty()
                    ? part.name()
                    : (InputFiles.stem(file) + (single ? "" : " " + part.name())).strip();
            Integer slot = material(name.isEmpty() ? part.name() : name, surface(source, source.metal()));
            Integer metalSlot = part.metalMask() == null ? null : material(name + " metal", surface(source, true));
            if (slot != null && part.equals(model.parts().get(0))) {
                object = object.withSlot(slot);
            }
            PartSetup settings = object.part(part.name());
            object = object.withPart(
                    part.name(), settings.withSlot(single ? null : slot).withMetalSlot(metalSlot));
        }
        return object;
    }

    /** Adds or replaces a material, and returns its slot. */
    private @Nullable Integer material(String wanted, Surface surface) {
        String name = Names.unused(
                wanted,
                taken -> names.contains(taken)
                        || (onClash == Import.OnClash.KEEP_BOTH
                                && project.material(taken).isPresent()));
        names.add(name);
        Optional<NamedMaterial> existing = project.material(name);
        existing.ifPresent(this::checkReplaceable);
        Integer slot =
                existing.map(NamedMaterial::slot).orElseGet(() -> spareSlots.hasNext() ? spareSlots.next() : null);
        String lobe = existing.map(NamedMaterial::lobe).orElseGet(this::plainLobe);
        NamedMaterial material = new NamedMaterial(name, slot, false, lobe, surface);
        project = project.put(material);
        changes.add((existing.isPresent() ? "replace " : "add ") + Slots.label(material));
        waiting += slot == null ? 1 : 0;
        return slot;
    }

    private void checkReplaceable(NamedMaterial existing) {
        if (existing.locked()) {
            throw new FileException(file, Slots.label(existing) + " is locked; unlock it, or give --keep-both");
        } else if (onClash == Import.OnClash.REFUSE) {
            throw new FileException(
                    file, "the project already has " + Slots.label(existing) + "; give --replace or --keep-both");
        }
    }

    private String plainLobe() {
        Lobe plain = Lobes.counterpart(project, Lobe.of("GGX", LobePreset.GGX));
        project = project.put(plain);
        return plain.name();
    }

    private Surface surface(SourceMaterial source, boolean metal) {
        Tint dielectric = source.kind() == Kind.HAIR ? Tint.HAIR : Tint.PLASTIC;
        return Surface.DEFAULT.with(surface -> surface.kind(source.kind())
                .albedo(source.albedo())
                .tint(metal ? Tint.METAL : dielectric)
                .roughnessId(project.roughness().nearestId(source.roughness()))
                .opacity(source.kind() == Kind.TRANSPARENT ? source.opacity() : surface.opacity()));
    }
}
