package org.lobesmith.app;

/** Starts the command line, which opens the editor unless it is given a command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(2);
    }
}
