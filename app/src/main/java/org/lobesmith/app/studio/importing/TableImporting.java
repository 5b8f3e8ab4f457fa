package org.lobesmith.app.studio.importing;

import java.nio.file.Path;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.importing.table.TableImport;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands.Group;
import org.lobesmith.app.studio.shell.Dialogs.FileType;
import org.lobesmith.app.studio.shell.Editor;

/** Imports a CSV table or an atlas as one undo step, once the artist has seen what it changes. */
public final class TableImporting {
    private TableImporting() {}

    public static void install(Editor editor) {
        FileType tables = new FileType("CSV tables and atlas.json", TableImport.EXTENSIONS);
        Runnable choose =
                () -> editor.dialogs().openFile("Import a table", tables).ifPresent(file -> start(editor, file));
        editor.commands().add(Group.FILE_IMPORT, Command.of("Import table…", choose));
        editor.commands().onFile(tables, file -> start(editor, file));
    }

    private static void start(Editor editor, Path file) {
        Project before = editor.document().project();
        editor.runForProject("Importing " + file.getFileName(), progress -> TableImport.of(file, before), table -> {
            if (!accepted(editor, file, table)) {
                return;
            }
            // A preview holds only for the project that it was worked out on.
            if (editor.document().project().equals(before)) {
                editor.document().edit("Import " + file.getFileName(), project -> table.result());
                editor.status().say("Imported " + file.getFileName() + ". " + table.summary());
            } else {
                start(editor, file);
            }
        });
    }

    private static boolean accepted(Editor editor, Path file, TableImport table) {
        return editor.dialogs().show(new ImportPreview().dialog(file, table)).orElse(false);
    }
}
