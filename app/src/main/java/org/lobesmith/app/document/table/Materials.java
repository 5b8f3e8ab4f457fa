package org.lobesmith.app.document.table;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Names;
import org.lobesmith.app.document.Project;

/** The edits of materials, by name. One that would change a locked material throws {@link EditRefused}. */
public final class Materials {
    private Materials() {}

    /** Changes each of the materials, keeping its place in the list. */
    public static Project edit(Project project, Collection<String> names, UnaryOperator<NamedMaterial> change) {
        return replace(project, names, material -> {
            NamedMaterial changed = change.apply(material);
            if (!changed.equals(material)) {
                requireUnlocked(material);
            }
            return changed;
        });
    }

    /** Locks or unlocks the materials that have a slot. */
    public static Project lock(Project project, Collection<String> names, boolean locked) {
        return replace(project, names, material -> material.withLocked(locked && material.slot() != null));
    }

    public static Project rename(Project project, String name, String typed) {
        String newName = checkedName(typed);
        if (!newName.equals(name) && project.material(newName).isPresent()) {
            throw new EditRefused("Another material is already called \"" + newName + "\".");
        }
        return edit(project, List.of(name), material -> material.withName(newName));
    }

    /** Removes materials. Their lobes stay, and objects keep their slot numbers. */
    public static Project delete(Project project, Collection<String> names) {
        names.forEach(name -> requireUnlocked(named(project, name)));
        List<NamedMaterial> kept = new ArrayList<>(project.materials());
        kept.removeIf(material -> names.contains(material.name()));
        return project.withMaterials(kept);
    }

    /** Copies each material, lobe shared, into the next free slot after its own, or else into the library. */
    public static Project duplicate(Project project, List<String> names) {
        Project result = project;
        for (String name : names) {
            NamedMaterial original = named(project, name);
            result = add(result, original, original.slot());
        }
        return result;
    }

    /**
     * Copies all materials, with their lobes, from another project or the clipboard.
     *
     * @param firstSlot they take the free slots from this one on; null, or a full table, leaves them in the library
     */
    public static Project take(Project project, Project source, @Nullable Integer firstSlot) {
        Project result = project;
        Map<String, String> lobeNames = new HashMap<>();
        for (NamedMaterial foreign : source.materials()) {
            NamedMaterial material = asRoughIn(project, source, foreign);
            if (!lobeNames.containsKey(material.lobe())) {
                Lobe lobe = Lobes.counterpart(result, Lobes.named(source, material.lobe()));
                result = result.put(lobe);
                lobeNames.put(material.lobe(), lobe.name());
            }
            result = add(result, material.withLobe(lobeNames.get(material.lobe())), firstSlot);
        }
        return result;
    }

    /** Gives each of the targets one field of the first material of another project or the clipboard. */
    public static Project paste(Project project, Collection<String> targets, MaterialField field, Project source) {
        NamedMaterial copied = asRoughIn(project, source, source.materials().get(0));
        if (!field.includesLobe() || targets.isEmpty()) {
            return edit(project, targets, field.takenFrom(copied));
        }
        Lobe lobe = Lobes.counterpart(project, Lobes.named(source, copied.lobe()));
        return edit(project.put(lobe), targets, field.takenFrom(copied.withLobe(lobe.name())));
    }

    /** A project of just these materials and their lobes, to copy or to drag. */
    public static Project extract(Project project, List<String> names) {
        List<NamedMaterial> materials =
                names.stream().map(name -> named(project, name)).toList();
        return Project.EMPTY
                .withRoughness(project.roughness())
                .withMaterials(materials)
                .withLobes(materials.stream()
                        .map(NamedMaterial::lobe)
                        .distinct()
                        .map(name -> Lobes.named(project, name))
                        .toList());
    }

    public static List<String> names(List<NamedMaterial> materials) {
        return materials.stream().map(NamedMaterial::name).toList();
    }

    /** The names of the materials that an edit added. */
    public static List<String> added(Project before, Project after) {
        return after.materials().stream()
                .map(NamedMaterial::name)
                .filter(name -> before.material(name).isEmpty())
                .toList();
    }

    static NamedMaterial named(Project project, String name) {
        return project.material(name).orElseThrow(() -> new EditRefused("No material is called \"" + name + "\"."));
    }

    static void requireUnlocked(NamedMaterial material) {
        if (material.locked()) {
            throw new EditRefused(Slots.label(material) + " is locked.");
        }
    }

    static String checkedName(String typed) {
        if (typed.isBlank()) {
            throw new EditRefused("A name cannot be empty.");
        }
        return typed.strip();
    }

    /** A roughness ID means something only with its table, so a material from another takes the nearest ID. */
    private static NamedMaterial asRoughIn(Project project, Project source, NamedMaterial material) {
        int id = material.surface().roughnessId();
        float roughness = source.roughness().roughness(id);
        return project.roughness().roughness(id) == roughness
                ? material
                : material.withSurface(
                        material.surface().withRoughnessId(project.roughness().nearestId(roughness)));
    }

    private static Project add(Project project, NamedMaterial material, @Nullable Integer firstSlot) {
        String name =
                Names.unused(material.name(), taken -> project.material(taken).isPresent());
        Integer slot = firstSlot == null ? null : Slots.free(project, firstSlot);
        return project.put(new NamedMaterial(name, slot, false, material.lobe(), material.surface()));
    }

    private static Project replace(Project project, Collection<String> names, UnaryOperator<NamedMaterial> change) {
        Set<String> chosen = Set.copyOf(names);
        return project.withMaterials(project.materials().stream()
                .map(material -> chosen.contains(material.name()) ? change.apply(material) : material)
                .toList());
    }
}
