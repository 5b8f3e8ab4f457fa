package org.lobesmith.app.studio.slots;

import org.lobesmith.app.document.Project;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.thumbnail.Thumbnails;

/** What the table's panels share. */
public record Table(
        Editor editor,
        Thumbnails thumbnails,
        LiveUsage usage,
        TableActions actions,
        MaterialClipboard clipboard,
        MaterialDrag drag) {

    /** Starts watching the document, and fills the menus. */
    public static Table install(Editor editor, Thumbnails thumbnails) {
        TableActions actions = new TableActions(editor);
        Table table = new Table(
                editor,
                thumbnails,
                new LiveUsage(editor.document()),
                actions,
                new MaterialClipboard(editor, actions),
                new MaterialDrag(editor, actions));
        TableCommands.install(table);
        MergeDialog.offerOnOverflow(table);
        return table;
    }

    public Project project() {
        return editor.document().project();
    }
}
