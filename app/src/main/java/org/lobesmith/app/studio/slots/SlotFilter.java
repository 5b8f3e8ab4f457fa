package org.lobesmith.app.studio.slots;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.document.table.TableUsage;
import org.lobesmith.renderer.material.MaterialTable;

/** Which slots the panel shows. */
enum SlotFilter {
    ALL("All slots"),
    FILLED("Filled"),
    UNUSED("Unused in the scene"),
    DUPLICATES("Duplicates"),
    LOCKED("Locked"),
    UNLOCKED("Unlocked");

    private final String label;

    SlotFilter(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    /** The slots to show, in order; duplicates stand beside their equals. */
    List<Integer> slots(Project project, TableUsage usage, String query) {
        if (this == ALL && query.isBlank()) {
            return IntStream.range(0, MaterialTable.SLOTS).boxed().toList();
        }
        Stream<NamedMaterial> filled = Slots.inOrder(project).stream();
        Stream<NamedMaterial> materials =
                switch (this) {
                    case ALL, FILLED -> filled;
                    case UNUSED -> usage.unusedMaterials().stream();
                    case DUPLICATES -> usage.duplicates().stream().flatMap(List::stream);
                    case LOCKED -> filled.filter(NamedMaterial::locked);
                    case UNLOCKED -> filled.filter(material -> !material.locked());
                };
        return materials.filter(Search.matching(query)).map(NamedMaterial::slot).toList();
    }
}
