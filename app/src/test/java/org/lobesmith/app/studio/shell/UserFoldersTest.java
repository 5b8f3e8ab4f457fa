package org.lobesmith.app.studio.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UserFoldersTest {
    private static final Path HOME = Path.of("home");

    @Test
    void logsGoWhereEachPlatformKeepsThem() {
        assertThat(UserFolders.of("Linux", HOME, Map.of()).logs())
                .isEqualTo(HOME.resolve(".local/state/lobesmith/logs"));
        assertThat(UserFolders.of("Linux", HOME, Map.of("XDG_STATE_HOME", "state"))
                        .logs())
                .isEqualTo(Path.of("state/lobesmith/logs"));
        assertThat(UserFolders.of("Mac OS X", HOME, Map.of()).logs()).isEqualTo(HOME.resolve("Library/Logs/Lobesmith"));
        assertThat(UserFolders.of("Windows 11", HOME, Map.of("LOCALAPPDATA", "local"))
                        .logs())
                .isEqualTo(Path.of("local/Lobesmith/logs"));
    }
}
