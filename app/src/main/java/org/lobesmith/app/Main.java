package org.lobesmith.app;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.lobesmith.app.cli.LobesmithCommand;
import org.lobesmith.app.io.NativeLibraries;
import org.lobesmith.app.studio.Lobesmith;

/** Starts the command line, which opens the editor unless it is given a command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        NativeLibraries.locate();
        System.exit(LobesmithCommand.commandLine(project -> Lobesmith.open(project))
                .setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(System.err, true, StandardCharsets.UTF_8))
                .execute(arguments));
    }
}
