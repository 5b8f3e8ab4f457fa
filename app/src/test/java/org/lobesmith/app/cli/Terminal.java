package org.lobesmith.app.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command line: its status, what it printed, and the projects that it opened the editor on. */
record Terminal(int status, String out, String err, List<Path> opened) {
    static Terminal run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        List<Path> opened = new ArrayList<>();
        int status = LobesmithCommand.commandLine(opened::add)
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Terminal(status, out.toString(), err.toString(), opened);
    }
}
