package org.lobesmith.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Packages a built checkout. Its arguments are the project's root and its version. */
public final class Packager {
    private static final double MAX_MEGABYTES = 90;

    private Packager() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Bundle bundle = new Bundle(Path.of(arguments[0]).toAbsolutePath().normalize(), arguments[1]);
        bundle.gather();
        bundle.linkRuntime();
        Host.current().pack(bundle);
        for (Path result : Tools.list(bundle.packages())) {
            if (Files.isRegularFile(result)) {
                double megabytes = Files.size(result) / 1e6;
                System.out.printf(Locale.ROOT, "%s (%.0f MB)%n", result, megabytes);
                if (megabytes > MAX_MEGABYTES) {
                    throw new IOException("a package must stay under " + MAX_MEGABYTES + " MB");
                }
            }
        }
    }
}
