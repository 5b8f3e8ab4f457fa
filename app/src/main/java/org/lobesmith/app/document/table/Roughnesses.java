package org.lobesmith.app.document.table;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.renderer.material.RoughnessTable;

/** The edit of the roughness table. An entry that a locked slot uses stays, or that shipped slot would change. */
public final class Roughnesses {
    private Roughnesses() {}

    public static Set<Integer> lockedIds(Project project) {
        return project.materials().stream()
                .filter(NamedMaterial::locked)
                .map(material -> material.surface().roughnessId())
                .collect(Collectors.toSet());
    }

    /** Takes all of a table's entries but the locked. */
    public static Project set(Project project, RoughnessTable wanted) {
        RoughnessTable table = wanted;
        for (int id : lockedIds(project)) {
            table = table.with(id, project.roughness().roughness(id));
        }
        return project.withRoughness(table);
    }

    public static List<Integer> differingIds(RoughnessTable one, RoughnessTable other) {
        return IntStream.range(0, RoughnessTable.SIZE)
                .filter(id -> one.roughness(id) != other.roughness(id))
                .boxed()
                .toList();
    }
}
