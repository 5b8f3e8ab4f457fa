package org.lobesmith.installer;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** How each system is packaged. jpackage builds only for the system that it runs on. */
enum Host {
    LINUX {
        @Override
        void pack(Bundle bundle) throws IOException, InterruptedException {
            Path image = bundle.packages().resolve("lobesmith");
            Tools.copy(bundle.installer("launch"), bundle.input().resolve("launch"));
            buildImage(bundle, bundle.application("lobesmith", "lobesmith.png"));
            // The script adds class-data sharing, and does not search the package database on every start.
            Tools.copy(bundle.installer("linux/lobesmith"), image.resolve("bin/lobesmith"));
            for (String file : List.of("lobesmith.desktop", "lobesmith.xml")) {
                Tools.copy(bundle.installer("linux/" + file), image.resolve("lib/" + file));
            }
            Path archive = bundle.packages()
                    .resolve("lobesmith-" + bundle.version() + "-linux-" + System.getProperty("os.arch") + ".tar.gz");
            Tools.run("tar", "--owner=0", "--group=0", "-czf", archive, "-C", bundle.packages(), "lobesmith");
            if (Files.exists(Path.of("/etc/debian_version"))) {
                for (String script : List.of("postinst", "prerm")) {
                    Tools.copy(bundle.installer("linux/deb/integrate"), bundle.work("resources/" + script));
                }
                Tools.jdk(
                        "jpackage",
                        bundle.identity(),
                        List.of(
                                "--type",
                                "deb",
                                "--name",
                                "lobesmith",
                                "--app-image",
                                image,
                                "--dest",
                                bundle.packages()),
                        List.of("--resource-dir", bundle.work("resources"), "--linux-app-category", "graphics"),
                        List.of("--linux-package-deps", debianDependencies(bundle)));
            }
        }
    },

    WINDOWS {
        @Override
        void pack(Bundle bundle) throws IOException {
            Tools.copy(bundle.installer("windows/lobesmith.cmd"), bundle.input().resolve("bin/lobesmith.cmd"));
            List<Object> application = bundle.application("Lobesmith", "lobesmith.ico");
            buildImage(bundle, application);
            Path resources = Files.createDirectories(bundle.work("resources"));
            Files.writeString(resources.resolve("main.wxs"), wixSourceWithPath(bundle));
            Tools.jdk(
                    "jpackage",
                    application,
                    bundle.association(),
                    List.of("--type", "msi", "--dest", bundle.packages(), "--resource-dir", resources),
                    List.of("--win-menu", "--win-menu-group", "Lobesmith", "--win-dir-chooser"),
                    List.of("--win-upgrade-uuid", "6c0d9a4e-2f7b-4b1c-8a53-e41f07b9d2c8"));
        }
    },

    MACOS {
        @Override
        void pack(Bundle bundle) throws IOException {
            List<Object> application = bundle.application("Lobesmith", "lobesmith.icns");
            buildImage(bundle, application);
            Tools.jdk(
                    "jpackage",
                    application,
                    bundle.association(),
                    List.of("--type", "dmg", "--dest", bundle.packages()),
                    List.of("--mac-package-identifier", "org.lobesmith"));
        }
    };

    abstract void pack(Bundle bundle) throws IOException, InterruptedException;

    static Host current() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }

    private static void buildImage(Bundle bundle, List<Object> application) throws IOException {
        Tools.jdk("jpackage", application, List.of("--type", "app-image", "--dest", bundle.packages()));
    }

    /** The libraries that are loaded at run time, which jpackage cannot see. */
    private static String debianDependencies(Bundle bundle) throws IOException {
        return Files.readAllLines(bundle.installer("linux/packages.txt")).stream()
                .filter(line -> line.startsWith("render ") || line.startsWith("editor "))
                .map(line -> line.substring(line.lastIndexOf(' ') + 1).replace("|", " | "))
                .collect(Collectors.joining(", "));
    }

    /** jpackage has no option for the PATH, so a component is added to this JDK's own WiX source. */
    private static String wixSourceWithPath(Bundle bundle) throws IOException {
        String source = "jrt:/jdk.jpackage/jdk/jpackage/internal/resources/main.wxs";
        try (InputStream template = URI.create(source).toURL().openStream()) {
            String text = new String(template.readAllBytes(), StandardCharsets.UTF_8);
            if (!text.contains("</Feature>")) {
                throw new IOException(source + " has no feature to add the PATH to");
            }
            return text.replace(
                    "</Feature>", Files.readString(bundle.installer("windows/path-component.xml")) + "</Feature>");
        }
    }
}
