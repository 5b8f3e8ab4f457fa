package org.lobesmith.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.io.assets.Collect;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.frame.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "collect", description = "Copies a project with its models, maps and environment into one folder.")
final class CollectCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PROJECT", description = "The project to collect.")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The folder to copy into.")
    private Path folder;

    @Option(names = "--replace", description = "Overwrite a project of the same name in that folder.")
    private boolean replace;

    @Override
    public void run() {
        Project project = ProjectFile.read(file);
        Path copy = folder.resolve(file.getFileName());
        if (Files.exists(copy) && !replace) {
            throw new FileException(copy, "it exists already; give --replace to overwrite it");
        }
        Assets assets = new Assets();
        assets.load(project.scene(), Progress.IGNORED).requireWhole();
        LobesmithCommand.warn(
                spec, Collect.into(copy, project, assets, Progress.IGNORED).notices());
        spec.commandLine().getOut().println("Collected " + copy);
    }
}
