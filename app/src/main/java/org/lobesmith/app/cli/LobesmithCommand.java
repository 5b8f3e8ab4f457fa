package org.lobesmith.app.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.io.FileException;
import org.lobesmith.renderer.frame.RenderException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The root command. Exit status is 0 on success, 1 on bad input and 2 on bad usage. */
@Command(
        name = "lobesmith",
        description =
                "Paints specular highlights, and packs them into a material table. Without a command, opens the editor.",
        mixinStandardHelpOptions = true,
        versionProvider = LobesmithCommand.Version.class,
        scope = ScopeType.INHERIT,
        subcommands = {})
public final class LobesmithCommand implements Runnable {
    /** Opens the editor, and returns when it has closed. */
    @FunctionalInterface
    public interface Editor {
        void open(@Nullable Path project);
    }

    private final Editor editor;

    @Parameters(paramLabel = "PROJECT", arity = "0..1", description = "The project to open; a sample if left out.")
    private @Nullable Path project;

    private LobesmithCommand(Editor editor) {
        this.editor = editor;
    }

    public static CommandLine commandLine(Editor editor) {
        return new CommandLine(new LobesmithCommand(editor))
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler(LobesmithCommand::report);
    }

    @Override
    public void run() {
        editor.open(project == null ? null : project.toAbsolutePath().normalize());
    }

    private static int report(Exception failure, CommandLine command, ParseResult parsed) {
        boolean expected = failure instanceof FileException || failure instanceof RenderException;
        command.getErr().println("lobesmith: " + (expected ? failure.getMessage() : "unexpected error: " + failure));
        return ExitCode.SOFTWARE;
    }

    /** Reads the version from the jar's manifest. */
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = LobesmithCommand.class.getPackage().getImplementationVersion();
            return new String[] {"Lobesmith " + Objects.requireNonNullElse(version, "(development build)")};
        }
    }
}
