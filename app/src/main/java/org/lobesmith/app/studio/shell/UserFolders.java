package org.lobesmith.app.studio.shell;

import java.nio.file.Path;
import java.util.Map;

/** Where the editor keeps its own files. */
public record UserFolders(Path settingsFile, Path recovery, Path logs) {
    /** The platform's usual places, or all in the folder that {@code LOBESMITH_HOME} names. */
    public static UserFolders standard() {
        return of(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    public static UserFolders under(Path folder) {
        return split(folder, folder);
    }

    static UserFolders of(String os, Path home, Map<String, String> environment) {
        String chosen = environment.getOrDefault("LOBESMITH_HOME", "");
        if (!chosen.isEmpty()) {
            return under(Path.of(chosen).toAbsolutePath());
        }
        if (os.startsWith("Windows")) {
            return split(
                    folder(environment, "APPDATA", home.resolve("AppData/Roaming"))
                            .resolve("Lobesmith"),
                    folder(environment, "LOCALAPPDATA", home.resolve("AppData/Local"))
                            .resolve("Lobesmith"));
        }
        if (os.startsWith("Mac")) {
            UserFolders support = under(home.resolve("Library/Application Support/Lobesmith"));
            return new UserFolders(support.settingsFile, support.recovery, home.resolve("Library/Logs/Lobesmith"));
        }
        return split(
                folder(environment, "XDG_CONFIG_HOME", home.resolve(".config")).resolve("lobesmith"),
                folder(environment, "XDG_STATE_HOME", home.resolve(".local/state"))
                        .resolve("lobesmith"));
    }

    private static UserFolders split(Path configuration, Path state) {
        return new UserFolders(
                configuration.resolve("settings.properties"), state.resolve("recovery"), state.resolve("logs"));
    }

    private static Path folder(Map<String, String> environment, String variable, Path fallback) {
        String value = environment.getOrDefault(variable, "");
        return value.isEmpty() ? fallback : Path.of(value);
    }
}
