package org.lobesmith.app.cli;

import java.nio.file.Path;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.ExportSetup;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.EditRefused;
import org.lobesmith.app.export.ExportPlan;
import org.lobesmith.app.export.Exporter;
import org.lobesmith.app.export.kit.ExportTarget;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.project.ProjectFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(name = "export", description = "Writes the slot table as an atlas, an engine kit or a CSV table.")
final class ExportCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PROJECT", description = "The project to export.")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The folder to write into. Left out, the project's last export from the editor is repeated.")
    private @Nullable Path output;

    @Option(
            names = "--target",
            paramLabel = "NAME",
            converter = Targets.class,
            completionCandidates = Targets.class,
            description = "One of ${COMPLETION-CANDIDATES}. With -o, the first is the default.")
    private @Nullable ExportTarget target;

    @Option(names = "--replace", description = "Overwrite exported files that have been edited since.")
    private boolean replace;

    @Override
    public void run() {
        Project project = ProjectFile.read(file);
        ExportSetup setup = output == null
                ? remembered(project)
                : new ExportSetup((target == null ? Exporter.TARGETS.get(0) : target).key(), output);
        ExportTarget chosen = Exporter.target(setup.target())
                .orElseThrow(() -> new FileException(file, "export.target", unknown(setup.target())));
        ExportPlan plan = plan(project, chosen, setup.folder());
        if (!replace && !plan.edited().isEmpty()) {
            throw new FileException(
                    setup.folder(),
                    String.join(", ", plan.edited()),
                    "edited since the last export; move the edits away, or give --replace to overwrite them");
        }
        plan.write();
        spec.commandLine()
                .getOut()
                .println("Exported " + chosen.key() + " to " + setup.folder() + ": " + plan.summary());
    }

    /** A folder holds one export, so another target there would remove the one that the game uses. */
    private ExportSetup remembered(Project project) {
        ExportSetup last = project.export();
        if (last == null) {
            throw new ParameterException(spec.commandLine(), "Missing -o DIR: the project remembers no export folder");
        } else if (target != null && !target.key().equalsIgnoreCase(last.target())) {
            throw new ParameterException(
                    spec.commandLine(), "Missing -o DIR: the project's folder is for its " + last.target() + " export");
        }
        return last;
    }

    private ExportPlan plan(Project project, ExportTarget chosen, Path folder) {
        try {
            return Exporter.plan(project, chosen, folder);
        } catch (EditRefused overflow) {
            throw new FileException(file, String.valueOf(overflow.getMessage())).causedBy(overflow);
        }
    }

    private static String unknown(String key) {
        return "\"" + key + "\" is not one of " + String.join(", ", new Targets());
    }

    /** Lists the targets' names, and reads one. */
    static final class Targets implements ITypeConverter<ExportTarget>, Iterable<String> {
        @Override
        public ExportTarget convert(String key) {
            return Exporter.target(key).orElseThrow(() -> new TypeConversionException(unknown(key)));
        }

        @Override
        public Iterator<String> iterator() {
            return Exporter.TARGETS.stream().map(ExportTarget::key).iterator();
        }
    }
}
