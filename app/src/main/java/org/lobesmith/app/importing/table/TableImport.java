package org.lobesmith.app.importing.table;

import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.export.atlas.Manifest;
import org.lobesmith.app.importing.Import;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.InputFiles;

/**
 * What importing a CSV table or an {@code atlas.json} would do to a project.
 *
 * @param unchanged how many of the file's materials the project already holds as they are
 */
public record TableImport(Project result, List<Change> changes, int unchanged, List<String> notes) {
    public static final List<String> EXTENSIONS = List.of("csv", "tsv", "json");

    public static boolean reads(Path file) {
        return EXTENSIONS.contains(InputFiles.extension(file));
    }

    /** An export also holds other JSON files, such as npm's, so only the manifest's own name tells. */
    public static boolean isAtlas(Path file) {
        return file.endsWith(Manifest.FILE_NAME);
    }

    public static TableImport of(Path file, Project project) {
        boolean atlas = InputFiles.extension(file).equals("json");
        return new Merge(project, atlas ? AtlasReader.read(file) : CsvReader.read(file, project)).run();
    }

    /** For callers that show no preview: an overwrite is refused unless they ask for it, and the refusal lists each. */
    public static Import from(Path file) {
        return (project, onClash) -> {
            TableImport table = of(file, project);
            List<Change> overwrites = table.changes(Change.Action.CHANGE);
            if (!overwrites.isEmpty() && onClash != Import.OnClash.REPLACE) {
                throw new FileException(
                        file,
                        "nothing was imported; give --replace to make these changes:\n  "
                                + overwrites.stream().map(Change::line).collect(Collectors.joining("\n  ")));
            }
            Stream<String> made = table.changes().stream()
                    .filter(change -> change.action() != Change.Action.SKIP)
                    .map(Change::line);
            Stream<String> skipped = table.changes(Change.Action.SKIP).stream().map(Change::line);
            return new Import.Outcome(
                    table.result(),
                    Stream.concat(made, Stream.of(table.summary())).toList(),
                    Stream.concat(table.notes().stream(), skipped).toList());
        };
    }

    public List<Change> changes(Change.Action action) {
        return changes.stream().filter(change -> change.action() == action).toList();
    }

    /** Such as "Materials: 2 added, 1 changed, 37 unchanged. Lobes: 1 added." */
    public String summary() {
        String roughness =
                count(Change.Part.ROUGHNESS, Change.Action.ADD) + count(Change.Part.ROUGHNESS, Change.Action.CHANGE) > 0
                        ? " The roughness table is changed."
                        : "";
        String counts = counts("Materials", Change.Part.MATERIAL, unchanged)
                + counts(" Lobes", Change.Part.LOBE, 0)
                + roughness;
        return counts.isEmpty() ? "Nothing to import." : counts.strip();
    }

    private String counts(String heading, Change.Part part, int same) {
        StringJoiner counts = new StringJoiner(", ", heading + ": ", ".").setEmptyValue("");
        add(counts, count(part, Change.Action.ADD), "added");
        add(counts, count(part, Change.Action.CHANGE), "changed");
        add(counts, count(part, Change.Action.SKIP), "locked and skipped");
        add(counts, same, "unchanged");
        return counts.toString();
    }

    private long count(Change.Part part, Change.Action action) {
        return changes(action).stream().filter(change -> change.part() == part).count();
    }

    private static void add(StringJoiner counts, long count, String what) {
        if (count > 0) {
            counts.add(count + " " + what);
        }
    }
}
