package org.lobesmith.app.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.io.FileException;

class ExportFolderTest {
    private static final Map<String, String> FIRST = Map.of("same", "1\n", "changed", "old", "old/deep/stale", "x");
    private static final Map<String, String> SECOND = Map.of("same", "1\n", "changed", "new", "new/deep/added", "y");

    @TempDir
    Path folder;

    @Test
    void replacesAndRemovesOnlyItsOwnFiles() throws IOException {
        plan(folder, FIRST).write();
        Files.writeString(folder.resolve("same.meta"), "the engine's");
        Files.setLastModifiedTime(folder.resolve("same"), FileTime.fromMillis(1000));
        plan(folder, SECOND).write();
        assertThat(contents())
                .containsOnlyKeys(
                        "", Ledger.FILE_NAME, "same", "same.meta", "changed", "new", "new/deep", "new/deep/added");
        assertThat(contents()).containsAllEntriesOf(SECOND);
        assertThat(Files.getLastModifiedTime(folder.resolve("same")).toMillis()).isEqualTo(1000);
    }

    @Test
    void refusesAFileThatItDidNotWrite() throws IOException {
        Files.writeString(folder.resolve("changed"), "mine");
        assertThatThrownBy(() -> plan(folder, FIRST))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("changed: Lobesmith did not write this");
        assertThat(contents()).containsOnlyKeys("", "changed");
    }

    @Test
    void reportsEditsAndKeepsAnEditedLeftover() throws IOException {
        plan(folder, FIRST).write();
        Files.writeString(folder.resolve("changed"), "edited");
        Files.writeString(folder.resolve("old/deep/stale"), "edited");
        Files.writeString(folder.resolve("same"), "1\r\n");
        ExportPlan plan = plan(folder, SECOND);
        assertThat(plan.edited()).containsExactly("changed");
        plan.write();
        assertThat(contents()).containsEntry("old/deep/stale", "edited").containsAllEntriesOf(SECOND);
        assertThat(plan(folder, FIRST).edited()).containsExactly("old/deep/stale");
    }

    @Test
    void aLedgerCannotNameFilesOutsideTheFolder() throws IOException {
        plan(folder, Map.of("precious", "x")).write();
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Files.writeString(
                inner.resolve(Ledger.FILE_NAME),
                Files.readString(folder.resolve(Ledger.FILE_NAME)).replace("precious", "../precious"));
        plan(inner, SECOND).write();
        assertThat(folder.resolve("precious")).exists();
    }

    @Test
    void aFailureAtAnyStepLeavesTheFolderAsItWas() throws IOException {
        plan(folder, FIRST).write();
        for (Path destination : new Path[] {folder, folder.resolve("not/there/yet")}) {
            Map<String, String> before = contents();
            int step = 0;
            for (Throwable failure;
                    (failure = attempt(destination, step, new IOException("No space left on device"))) != null;
                    step++) {
                assertThat(failure).isInstanceOf(FileException.class).hasMessageContaining("No space left");
                assertThat(contents()).as("after failing step %d", step).isEqualTo(before);
            }
            assertThat(step).isGreaterThan(8);
        }
    }

    @Test
    void theNextExportFinishesOneThatWasKilled() throws IOException {
        Throwable killed;
        int step = 0;
        do {
            plan(folder, FIRST).write();
            killed = attempt(folder, step++, new IllegalStateException("killed"));
            ExportPlan again = plan(folder, FIRST);
            assertThat(again.edited()).isEmpty();
            again.write();
            assertThat(contents())
                    .containsAllEntriesOf(FIRST)
                    .doesNotContainKeys("new/deep/added", ".lobesmith-export-staging");
        } while (killed != null);
    }

    private Throwable attempt(Path destination, int failingStep, Exception fault) {
        AtomicInteger steps = new AtomicInteger();
        return catchThrowable(() -> new FolderUpdate(plan(destination, SECOND), () -> {
                    if (steps.getAndIncrement() == failingStep) {
                        if (fault instanceof IOException io) {
                            throw io;
                        }
                        throw (RuntimeException) fault;
                    }
                })
                .run());
    }

    private static ExportPlan plan(Path destination, Map<String, String> texts) {
        Map<String, byte[]> files = new TreeMap<>();
        texts.forEach((path, text) -> files.put(path, text.getBytes(StandardCharsets.UTF_8)));
        return ExportPlan.of(destination, files);
    }

    private Map<String, String> contents() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                contents.put(
                        folder.relativize(path).toString().replace('\\', '/'),
                        Files.isDirectory(path) ? "" : Files.readString(path));
            }
        }
        return contents;
    }
}
