package org.lobesmith.app.studio.shell;

import java.util.function.Consumer;
import javafx.beans.binding.BooleanExpression;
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
        BooleanExpression stillOpen = document.stillOpen();
        jobs.run(title, work, result -> {
            if (stillOpen.get()) {
                onDone.accept(result);
            }
        });
    }

    /** Shows a banner about the edit just made, until that is undone or another project is opened. */
    public void reportEdit(String topic, String text, Status.Remedy... remedies) {
        BooleanExpression stands = document.redoLabelProperty()
                .isNotEqualTo(document.undoLabelProperty().get());
        status.informWhile(stands.and(document.stillOpen()), topic, text, remedies);
    }
}
