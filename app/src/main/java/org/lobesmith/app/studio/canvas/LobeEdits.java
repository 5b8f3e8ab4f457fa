package org.lobesmith.app.studio.canvas;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.EditRefused;
import org.lobesmith.app.document.table.Lobes;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.app.studio.shell.Selection;

/** Edits of the lobe on the canvas. A lobe that a locked slot uses is locked with it. */
final class LobeEdits {
    private final OpenDocument document;
    private final Selection selection;

    LobeEdits(OpenDocument document, Selection selection) {
        this.document = document;
        this.selection = selection;
    }

    void edit(String label, UnaryOperator<Lobe> change) {
        selection.lobeProperty().get().ifPresent(lobe -> edit(lobe.name(), label, change));
    }

    /** Edits a lobe by name, if it still exists. */
    void edit(String name, String label, UnaryOperator<Lobe> change) {
        document.edit(
                label,
                project -> project.lobe(name)
                        .map(lobe -> unlocked(project, name).put(change.apply(lobe)))
                        .orElse(project));
    }

    static Optional<NamedMaterial> lockedUser(Project project, String lobe) {
        return Lobes.users(project, lobe).stream().filter(NamedMaterial::locked).findFirst();
    }

    /** Returns the project, or refuses if the lobe is locked in it. */
    static Project unlocked(Project project, String lobe) {
        lockedUser(project, lobe).ifPresent(user -> {
            throw new EditRefused(Slots.label(user) + " is locked, and uses the lobe \"" + lobe
                    + "\". Unlock it, or make the lobe unique for another material.");
        });
        return project;
    }
}
