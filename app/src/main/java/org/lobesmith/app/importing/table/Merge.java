package org.lobesmith.app.importing.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Names;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Lobes;
import org.lobesmith.app.document.table.Roughnesses;
import org.lobesmith.app.document.table.SceneSlots;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.export.atlas.LobeTile;
import org.lobesmith.app.importing.table.Change.Action;
import org.lobesmith.app.importing.table.Change.Part;
import org.lobesmith.renderer.material.RoughnessTable;

/** Works an incoming table into a project, and lists each change. Nothing alters how a locked material looks. */
final class Merge {
    private final Project project;
    private final Incoming incoming;
    private final Map<String, NamedMaterial> byName = new HashMap<>();
    private final Map<Integer, NamedMaterial> bySlot = new HashMap<>();

    /** The result's materials, by the name that each had before. */
    private final Map<String, NamedMaterial> materials = new LinkedHashMap<>();

    private final Set<String> offered;
    private final Map<Integer, Integer> movedSlots = new HashMap<>();
    private final List<Change> changes = new ArrayList<>();
    private int unchanged;

    Merge(Project project, Incoming incoming) {
        this.project = project;
        this.incoming = incoming;
        this.offered = incoming.materials().stream().map(NamedMaterial::name).collect(Collectors.toSet());
        for (NamedMaterial material : project.materials()) {
            byName.put(material.name(), material);
            materials.put(material.name(), material);
            Optional.ofNullable(material.slot()).ifPresent(slot -> bySlot.put(slot, material));
        }
    }

    TableImport run() {
        Set<String> repainted = incoming.lobes().parallelStream()
                .filter(this::differsFromNamesake)
                .map(Lobe::name)
                .collect(Collectors.toSet());
        List<NamedMaterial> accepted = new ArrayList<>();
        for (NamedMaterial material : incoming.materials()) {
            lockInTheWayOf(material)
                    .ifPresentOrElse(
                            locked -> skip(locked, material, repainted.contains(material.lobe())),
                            () -> accepted.add(material));
        }
        Set<String> claimed = accepted.stream().map(NamedMaterial::name).collect(Collectors.toSet());

        Project result = project;
        for (Lobe lobe : incoming.lobes()) {
            boolean wanted =
                    accepted.stream().anyMatch(material -> material.lobe().equals(lobe.name()));
            if (wanted && (project.lobe(lobe.name()).isEmpty() || repainted.contains(lobe.name()))) {
                String name = place(lobe, result, claimed);
                result = result.put(lobe.withName(name));
                accepted.replaceAll(
                        material -> material.lobe().equals(lobe.name()) ? material.withLobe(name) : material);
            }
        }
        accepted.forEach(material -> take(material, claimed));
        result = result.withMaterials(List.copyOf(materials.values()))
                .withScene(SceneSlots.renumber(project.scene(), movedSlots))
                .withRoughness(roughness());
        return new TableImport(result, List.copyOf(changes), unchanged, incoming.notes());
    }

    private boolean differsFromNamesake(Lobe lobe) {
        return project.lobe(lobe.name())
                .filter(own -> !LobeTile.weights(own.painting()).equals(LobeTile.weights(lobe.painting())))
                .isPresent();
    }

    private Optional<NamedMaterial> lockInTheWayOf(NamedMaterial material) {
        return Stream.concat(Stream.ofNullable(byName.get(material.name())), occupant(material).stream())
                .filter(NamedMaterial::locked)
                .findFirst();
    }

    private void skip(NamedMaterial locked, NamedMaterial material, boolean repainted) {
        String differences = Change.differences(locked, material.withLocked(true));
        if (differences.isEmpty() && !repainted) {
            unchanged++;
        } else {
            String offer = differences.isEmpty() ? "another painting of its lobe" : differences;
            changes.add(
                    new Change(Action.SKIP, Part.MATERIAL, Slots.label(locked), "it is locked; the file has " + offer));
        }
    }

    /** Returns the name that a lobe takes: its own, unless that would repaint materials that the file leaves alone. */
    private String place(Lobe lobe, Project result, Set<String> claimed) {
        String name = lobe.name();
        if (project.lobe(name).isEmpty()) {
            changes.add(new Change(Action.ADD, Part.LOBE, "lobe \"" + name + "\"", ""));
        } else if (Lobes.users(project, name).stream().allMatch(user -> claimed.contains(user.name()))) {
            changes.add(new Change(Action.CHANGE, Part.LOBE, "lobe \"" + name + "\"", "another painting"));
        } else {
            return placeBeside(lobe, result);
        }
        return name;
    }

    /** An earlier import of the same file may have added the lobe already. */
    private String placeBeside(Lobe lobe, Project result) {
        Set<String> reserved = incoming.lobes().stream().map(Lobe::name).collect(Collectors.toSet());
        String name = Names.unused(
                lobe.name(),
                taken -> reserved.contains(taken)
                        || result.lobe(taken)
                                .filter(own -> !own.equals(lobe.withName(taken)))
                                .isPresent());
        if (result.lobe(name).isEmpty()) {
            changes.add(new Change(
                    Action.ADD,
                    Part.LOBE,
                    "lobe \"" + name + "\"",
                    "other materials keep your own \"" + lobe.name() + "\""));
        }
        return name;
    }

    private void take(NamedMaterial material, Set<String> claimed) {
        NamedMaterial namesake = byName.get(material.name());
        // An occupant that the file names goes wherever its own row sends it.
        Optional<NamedMaterial> occupant = occupant(material).filter(held -> !claimed.contains(held.name()));
        if (namesake == null
                && occupant.filter(held -> !offered.contains(held.name())).isPresent()) {
            replace(occupant.orElseThrow(), material);
            return;
        }
        occupant.ifPresent(held -> replace(held, held.withSlot(null)));
        if (namesake != null) {
            replace(namesake, material);
        } else {
            materials.put(material.name(), material);
            changes.add(new Change(
                    Action.ADD, Part.MATERIAL, Slots.label(material), material.slot() == null ? "to the library" : ""));
        }
    }

    private void replace(NamedMaterial before, NamedMaterial after) {
        if (before.equals(after)) {
            unchanged++;
            return;
        }
        Integer from = before.slot();
        Integer to = after.slot();
        if (from != null && to != null) {
            movedSlots.put(from, to);
        }
        materials.put(before.name(), after);
        changes.add(new Change(Action.CHANGE, Part.MATERIAL, Slots.label(before), Change.differences(before, after)));
    }

    private Optional<NamedMaterial> occupant(NamedMaterial material) {
        return Optional.ofNullable(material.slot()).map(bySlot::get);
    }

    private RoughnessTable roughness() {
        RoughnessTable own = project.roughness();
        RoughnessTable table = Roughnesses.set(project, incoming.roughness()).roughness();
        List<Integer> taken = Roughnesses.differingIds(own, table);
        List<Integer> kept = Roughnesses.differingIds(table, incoming.roughness());
        if (!taken.isEmpty()) {
            boolean untouched = project.materials().isEmpty() && own.equals(RoughnessTable.DEFAULT);
            changes.add(new Change(
                    untouched ? Action.ADD : Action.CHANGE, Part.ROUGHNESS, "the roughness table", "IDs " + taken));
        }
        if (!kept.isEmpty()) {
            changes.add(
                    new Change(Action.SKIP, Part.ROUGHNESS, "the roughness table", "locked materials use IDs " + kept));
        }
        return table;
    }
}
