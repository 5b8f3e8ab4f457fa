package org.lobesmith.app.studio.slots;

import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.util.Duration;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.TableUsage;
import org.lobesmith.app.studio.shell.LatestOnly;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.renderer.material.PackedTable;

/** Packs and measures the table in the background, a few times a second while it changes. */
public final class LiveUsage {
    private static final Duration PAUSE = Duration.millis(120);

    /** The figures of one state of the project, which may be an edit or two behind. */
    public record Reading(Project project, PackedTable packed, TableUsage usage) {
        static Reading of(Project project) {
            PackedTable packed = PackedTable.pack(project.table());
            return new Reading(project, packed, TableUsage.of(project, packed));
        }
    }

    private final ReadOnlyObjectWrapper<Reading> reading = new ReadOnlyObjectWrapper<>(Reading.of(Project.EMPTY));

    LiveUsage(OpenDocument document) {
        LatestOnly<Project, Reading> measurer = new LatestOnly<>(Reading::of, reading::set);
        PauseTransition pause = new PauseTransition(PAUSE);
        pause.setOnFinished(event -> measurer.request(document.project()));
        // Playing a pause that is under way does not restart it, so a long drag still moves the meters.
        document.projectProperty().subscribe(project -> pause.play());
    }

    public Reading reading() {
        return reading.get();
    }

    public ReadOnlyObjectProperty<Reading> readingProperty() {
        return reading.getReadOnlyProperty();
    }
}
