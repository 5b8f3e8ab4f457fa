package org.lobesmith.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.renderer.frame.RenderException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The root command. Exit status is 0 on success, 1 on bad input and 2 on bad usage. */
@Command(
        name = "lobesmith",
        description =
                "Paints specular highlights, and packs them into a material table. Without a command, opens the editor.",
        mixinStandardHelpOptions = true,
        versionProvider = LobesmithCommand.Version.class,
        scope = ScopeType.INHERIT,
        subcommands = {
            RenderCommand.class,
            ExportCommand.class,
            ImportCommand.class,
            CheckCommand.class,
            CollectCommand.class,
            BenchCommand.class,
        })
public final class LobesmithCommand implements Runnable {
    /** Opens the editor, and returns when it has closed. */
    @FunctionalInterface
    public interface Editor {
        void open(@Nullable Path project);
    }

    private final Editor editor;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PROJECT", arity = "0..1", description = "The project to open; a sample if left out.")
    private @Nullable Path project;

    private LobesmithCommand(Editor editor) {
        this.editor = editor;
    }

    public static CommandLine commandLine(Editor editor) {
        return new CommandLine(new LobesmithCommand(editor))
                .setExpandAtFiles(false)
                .setExecutionStrategy(LobesmithCommand::execute)
                .setParameterExceptionHandler(LobesmithCommand::reportUsage)
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, command));
    }

    @Override
    public void run() {
        if (project != null && InputFiles.extension(project).isEmpty() && !Files.exists(project)) {
            throw new ParameterException(spec.commandLine(), unknownCommand(project.toString(), spec));
        }
        editor.open(project == null ? null : project.toAbsolutePath().normalize());
    }

    /** Prints what the user should know, though the command goes on. */
    static void warn(CommandSpec spec, List<String> notices) {
        notices.forEach(notice -> spec.commandLine().getErr().println("lobesmith: note: " + notice));
    }

    private static String unknownCommand(String word, CommandSpec root) {
        return "\"" + word + "\" is not a command or a project; the nearest command is "
                + Keywords.nearest(word, root.subcommands().keySet()).orElseThrow();
    }

    private static int reportUsage(ParameterException misuse, String[] arguments) {
        CommandLine command = misuse.getCommandLine();
        boolean mistyped = command.getParent() == null && arguments.length > 1 && arguments[0].matches("\\p{Alpha}+");
        command.getErr()
                .println("lobesmith: "
                        + (mistyped ? unknownCommand(arguments[0], command.getCommandSpec()) : misuse.getMessage())
                        + " (see " + command.getCommandSpec().qualifiedName() + " --help)");
        return ExitCode.USAGE;
    }

    /** picocli hands only exceptions to the handler. */
    private static int execute(ParseResult parsed) {
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (OutOfMemoryError full) {
            return report(full, parsed.commandSpec().commandLine());
        }
    }

    private static int report(Throwable failure, CommandLine command) {
        command.getErr().println("lobesmith: " + describe(failure));
        return ExitCode.SOFTWARE;
    }

    private static String describe(Throwable failure) {
        if (failure instanceof FileException || failure instanceof RenderException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof CancellationException) {
            return "stopped before it finished";
        }
        boolean outOfMemory = failure instanceof OutOfMemoryError || failure.getCause() instanceof OutOfMemoryError;
        return outOfMemory ? "there is too little memory for this job" : "unexpected error: " + failure;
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
