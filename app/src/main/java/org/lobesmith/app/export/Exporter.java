package org.lobesmith.app.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.EditRefused;
import org.lobesmith.app.document.table.TableUsage;
import org.lobesmith.app.export.atlas.Atlas;
import org.lobesmith.app.export.kit.AtlasTarget;
import org.lobesmith.app.export.kit.CsvTarget;
import org.lobesmith.app.export.kit.ExportTarget;
import org.lobesmith.app.export.kit.JmeTarget;
import org.lobesmith.app.export.kit.ThreeJsTarget;

/** The way in to exporting, for the command line and the editor alike. */
public final class Exporter {
    /** The first is the default. */
    public static final List<ExportTarget> TARGETS =
            List.of(new AtlasTarget(), new ThreeJsTarget(), new JmeTarget(), new CsvTarget());

    private Exporter() {}

    public static Optional<ExportTarget> target(String key) {
        return TARGETS.stream()
                .filter(target -> target.key().equalsIgnoreCase(key))
                .findFirst();
    }

    /** Makes the files and compares them with the folder. A table that overflows throws {@link EditRefused}. */
    public static ExportPlan plan(Project project, ExportTarget target, Path folder) {
        Atlas atlas = new Atlas(project);
        if (atlas.packed().overflows()) {
            throw new EditRefused(
                    TableUsage.of(project).overflow().orElseThrow().message());
        }
        return ExportPlan.of(folder, target.files(atlas));
    }
}
