package org.lobesmith.app.studio.canvas;

import javafx.scene.Node;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.thumbnail.Thumbnails;

/** Wires painting into the editor, and makes its two panels. */
public final class PaintFeature {
    private final Editor editor;
    private final LobeEdits edits;
    private final PaintSession session;
    private final LobeCommands lobeCommands;

    public PaintFeature(Editor editor) {
        this.editor = editor;
        edits = new LobeEdits(editor.document(), editor.selection());
        session = new PaintSession(editor.document(), editor.selection());
        BrushCommands.install(editor, session);
        lobeCommands = new LobeCommands(editor, edits);
        LobeImageWatcher.install(editor);
        editor.viewportTools()
                .add(
                        "Paint on the model",
                        "mdi2b-brush",
                        "P",
                        "Paint where the key light's highlight should be, with the lobe canvas's brush. Alt+drag orbits.",
                        new ModelPainter(editor, session));
    }

    public Node canvasPanel() {
        return new CanvasPanel(editor, session, lobeCommands.makeUnique).node();
    }

    public Node basePanel(Thumbnails thumbnails) {
        return new BasePanel(editor, edits, lobeCommands, thumbnails).node();
    }
}
