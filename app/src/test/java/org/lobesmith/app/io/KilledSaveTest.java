package org.lobesmith.app.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Surface;

class KilledSaveTest {
    private static final int KILLS = 200;
    private static final int LONGEST_LIFE_NANOS = 15_000_000;

    @TempDir
    Path folder;

    /** Saves two projects' bytes over one file in turn, until it is killed or the test has gone. */
    static final class Saver {
        private static final int MOST_SAVES = 10_000;

        public static void main(String[] paths) throws IOException {
            byte[][] versions = {Files.readAllBytes(Path.of(paths[1])), Files.readAllBytes(Path.of(paths[2]))};
            for (int save = 0; save < MOST_SAVES; save++) {
                AtomicFile.write(Path.of(paths[0]), versions[save % 2]);
                if (save == 0) {
                    System.out.println();
                }
            }
        }
    }

    @Test
    void twoHundredKillsEachLeaveTheOldOrTheNewProject() throws Exception {
        List<Project> versions = List.of(table("old", 200), table("new", 256));
        Path older = folder.resolve("old");
        Path newer = folder.resolve("new");
        ProjectFile.write(older, versions.get(0));
        ProjectFile.write(newer, versions.get(1));
        Path file = folder.resolve("work.lobesmith");
        Random random = new Random(1);

        for (int kill = 0; kill < KILLS; kill++) {
            Process saver = Jvm.running("32m", Saver.class, file, older, newer).start();
            try {
                assertThat(saver.getInputStream().read()).as("the first save").isNotNegative();
                LockSupport.parkNanos(random.nextInt(LONGEST_LIFE_NANOS));
            } finally {
                saver.destroyForcibly().waitFor();
            }

            assertThat(ProjectFile.read(file)).isIn(versions);
        }
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files.filter(path -> path.toString().endsWith(".tmp")))
                    .as("drafts, which show that kills landed inside saves")
                    .isNotEmpty();
        }
    }

    private static Project table(String name, int slots) {
        return Project.EMPTY
                .put(Lobe.of(name, LobePreset.GGX))
                .withMaterials(IntStream.range(0, slots)
                        .mapToObj(slot -> new NamedMaterial(name + slot, slot, false, name, Surface.DEFAULT))
                        .toList());
    }
}
