package org.lobesmith.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.importing.Import;
import org.lobesmith.app.importing.Import.OnClash;
import org.lobesmith.app.importing.Importer;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.frame.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "import", description = "Brings a model, a lobe image, a CSV table or an atlas.json into a project.")
final class ImportCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The file to import.")
    private Path file;

    @Option(names = "--into", paramLabel = "PROJECT", required = true, description = "Created if it is missing.")
    private Path into;

    @Option(names = "--replace", description = "Overwrite slots and names that are taken, unless they are locked.")
    private boolean replace;

    @Option(names = "--keep-both", description = "Number the names of a model or a lobe image that are taken.")
    private boolean keepBoth;

    @Option(names = "--dry-run", description = "Print the changes, and save nothing.")
    private boolean dryRun;

    @Override
    public void run() {
        if (replace && keepBoth) {
            throw new ParameterException(spec.commandLine(), "Give --replace or --keep-both, not both");
        }
        Import read = Importer.read(file, new Assets(), Progress.IGNORED);
        // Only a project that is known to be absent is started afresh; one that cannot be seen is an error.
        boolean fresh = Files.notExists(into);
        Project project = fresh ? Project.EMPTY : ProjectFile.read(into);
        Import.Outcome outcome =
                read.applyTo(project, replace ? OnClash.REPLACE : keepBoth ? OnClash.KEEP_BOTH : OnClash.REFUSE);
        if (!dryRun && (fresh || !outcome.project().equals(project))) {
            ProjectFile.write(into, outcome.project());
        }
        LobesmithCommand.warn(spec, outcome.notices());
        outcome.changes().forEach(spec.commandLine().getOut()::println);
    }
}
