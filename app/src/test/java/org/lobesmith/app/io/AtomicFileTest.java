package org.lobesmith.app.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AtomicFileTest {
    private static final byte[] NEW = "new".getBytes(UTF_8);

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void saveTheOldOne() throws IOException {
        file = Files.writeString(folder.resolve("work.lobesmith"), "old");
    }

    @ParameterizedTest
    @EnumSource
    void aFailureAtAnyStepLeavesTheOldFileAndSaysWhy(AtomicFile.Step failing) throws IOException {
        assertThatThrownBy(() -> AtomicFile.write(file, out -> out.write(NEW), step -> {
                    if (step == failing) {
                        throw new IOException("Input/output error");
                    }
                }))
                .hasMessage(file + ": not written: Input/output error");
        assertOnlyTheOldFileIsThere();
    }

    @Test
    void aDiskThatFillsHalfwayLeavesTheOldFile() throws IOException {
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(NEW);
                    throw new IOException("No space left on device");
                }))
                .hasMessage(file + ": not written: No space left on device");
        assertOnlyTheOldFileIsThere();
    }

    @Test
    void aReadOnlyFolderIsReportedByTheFilesNameNotTheDrafts() throws IOException {
        assertThatThrownBy(() -> AtomicFile.write(file, out -> out.write(NEW), step -> {
                    throw new AccessDeniedException("the draft");
                }))
                .hasMessage(file + ": not written: permission denied");
        assertOnlyTheOldFileIsThere();
    }

    @Test
    void aFolderOrAFileInTheWayIsLeftAlone() throws IOException {
        assertThatThrownBy(() -> AtomicFile.write(folder, NEW)).hasMessageContaining("a folder");
        assertThatThrownBy(() -> AtomicFile.write(file.resolve("inside"), NEW)).hasMessageContaining("in the way");
        assertOnlyTheOldFileIsThere();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has neither POSIX modes nor unprivileged links")
    void linksAndPermissionsSurvive() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);

        AtomicFile.write(link, NEW);

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }

    @Test
    void anAbandonedDraftIsRemovedAndOneInProgressIsNot() throws IOException {
        Path abandoned =
                Files.setLastModifiedTime(Files.createFile(folder.resolve(".lobesmith-a.tmp")), FileTime.fromMillis(0));
        Path inProgress = Files.createFile(folder.resolve(".lobesmith-b.tmp"));

        AtomicFile.write(file, NEW);

        assertThat(abandoned).doesNotExist();
        assertThat(inProgress).exists();
    }

    private void assertOnlyTheOldFileIsThere() throws IOException {
        assertThat(file).hasContent("old");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactly(file);
        }
    }
}
