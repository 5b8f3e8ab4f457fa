package org.lobesmith.app.studio.shell;

import java.util.function.Consumer;
import org.lobesmith.renderer.RenderThread;

/** The state and services that a panel gets by constructor. */
public record Editor(
        OpenDocument document,
        Selection selection,
        Status status,
        Jobs jobs,
        Dialogs dialogs,
        Commands commands,
        ViewportTools viewportTools,
        Settings settings,
        RenderThread renderThread) {

    /** Runs a job whose result is meant for the open project, and drops it if another has been opened meanwhile. */
    public <T> void runForProject(String title, Jobs.Work<T> work, Consumer<T> onDone) {
        int generation = document.generationProperty().get();
        jobs.run(title, work, result -> {
            if (generation == document.generationProperty().get()) {
                onDone.accept(result);
            }
        });
    }
}
