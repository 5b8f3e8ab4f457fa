package org.lobesmith.app.studio.canvas;

import java.util.function.UnaryOperator;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.table.Lobes;
import org.lobesmith.app.studio.shell.OpenDocument;
import org.lobesmith.app.studio.shell.Selection;

/** Edits of the lobe on the canvas. */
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
        document.edit(label, project -> Lobes.edit(project, name, change));
    }
}
