package org.lobesmith.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.lobesmith.renderer.frame.Frame;

class RenderThreadTest {

    /** Starts a picture that would take hours, and says how it ended. */
    static final class Endless {
        public static void main(String[] arguments) {
            Frame frame = Stage.frame(16, List.of(Stage.sphere(0)), List.of());
            Stage.THREAD.call(renderer -> {
                try {
                    return renderer.renderRadiance(frame, Integer.MAX_VALUE, share -> {
                        if (share * Integer.MAX_VALUE < 1.5) {
                            System.out.println("drawing");
                        }
                    });
                } catch (CancellationException cancelled) {
                    System.out.println("cancelled");
                    return cancelled;
                }
            });
        }

        private Endless() {}
    }

    /** A context that is still current at exit crashes NVIDIA's driver, so the job has to stop first. */
    @Test
    void aSignalStopsALongJobSoThatTheContextCanBeReleased() throws Exception {
        Process java = Jvm.running(Endless.class.getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader output = java.inputReader(StandardCharsets.UTF_8)) {
            assertThat(output.readLine()).isEqualTo("drawing");
            java.toHandle().destroy();
            assertThat(output.lines()).containsExactly("cancelled");
        } finally {
            java.destroyForcibly();
        }
    }
}
