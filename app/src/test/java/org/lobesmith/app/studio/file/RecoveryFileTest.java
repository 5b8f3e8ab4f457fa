package org.lobesmith.app.studio.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.Jvm;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.material.LobePreset;

class RecoveryFileTest {
    private static final Project WORK = Project.EMPTY.put(Lobe.of("Work", LobePreset.RING));

    @TempDir
    Path folder;

    /** Stands for another editor, which holds its copy until it is killed. */
    static final class OtherEditor {
        public static void main(String[] arguments) throws IOException {
            try (RecoveryFile copy = RecoveryFile.create(Path.of(arguments[0]))) {
                copy.write(WORK, Optional.empty());
                System.out.println("written");
                System.in.read();
            }
        }
    }

    @Test
    void aRunningEditorsCopyIsLeftAloneUntilItIsKilled() throws Exception {
        Process other = Jvm.running("512m", OtherEditor.class, folder).start();
        try (RecoveryFile own = RecoveryFile.create(folder)) {
            assertThat(other.inputReader().readLine()).isEqualTo("written");
            own.write(Project.EMPTY, Optional.empty());
            assertThat(RecoveryFile.claimAbandoned(folder, Set.of())).isEmpty();

            other.destroyForcibly().waitFor();

            try (RecoveryFile left =
                    RecoveryFile.claimAbandoned(folder, Set.of()).orElseThrow()) {
                assertThat(ProjectFile.read(left.projectFile())).isEqualTo(WORK);
            }
        } finally {
            other.destroyForcibly();
        }
    }
}
