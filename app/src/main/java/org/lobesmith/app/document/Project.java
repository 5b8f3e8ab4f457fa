package org.lobesmith.app.document;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.RoughnessTable;

/** Everything that is saved. Lobe names are unique, and so are material names and slots. */
@RecordBuilder
public record Project(
        List<Lobe> lobes,
        List<NamedMaterial> materials,
        RoughnessTable roughness,
        SceneSetup scene,
        @Nullable ExportSetup export)
        implements ProjectBuilder.With {

    public static final Project EMPTY =
            new Project(List.of(), List.of(), RoughnessTable.DEFAULT, SceneSetup.EMPTY, null);

    public Project {
        lobes = List.copyOf(lobes);
        materials = List.copyOf(materials);
    }

    public Optional<Lobe> lobe(String name) {
        return lobes.stream().filter(lobe -> lobe.name().equals(name)).findFirst();
    }

    public Optional<NamedMaterial> material(String name) {
        return materials.stream()
                .filter(material -> material.name().equals(name))
                .findFirst();
    }

    public Optional<NamedMaterial> materialIn(int slot) {
        return materials.stream()
                .filter(material -> Objects.equals(material.slot(), slot))
                .findFirst();
    }

    /** The slots that hold no material, lowest first. */
    public IntStream freeSlots() {
        Set<Integer> taken = materials.stream()
                .map(NamedMaterial::slot)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        return IntStream.range(0, MaterialTable.SLOTS).filter(slot -> !taken.contains(slot));
    }

    /** Adds a lobe, or replaces the one of the same name. */
    public Project put(Lobe lobe) {
        return withLobes(Names.put(lobes, lobe, Lobe::name));
    }

    /** Adds a material, or replaces the one of the same name. */
    public Project put(NamedMaterial material) {
        return withMaterials(Names.put(materials, material, NamedMaterial::name));
    }

    /** A material as the renderer takes it. The first call for a lobe paints it. */
    public Material resolve(NamedMaterial material) {
        return new Material(lobe(material.lobe()).orElseThrow().painting(), material.surface());
    }

    /** The materials that have a slot, as the renderer and the packer take them. */
    public MaterialTable table() {
        Map<Integer, Material> slots = new HashMap<>();
        for (NamedMaterial material : materials) {
            Integer slot = material.slot();
            if (slot != null) {
                slots.put(slot, resolve(material));
            }
        }
        return new MaterialTable(slots, roughness);
    }
}
