package org.lobesmith.app.studio.slots;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.MaterialField;
import org.lobesmith.app.document.table.Materials;
import org.lobesmith.app.io.json.JsonValue;
import org.lobesmith.app.io.project.ProjectJson;
import org.lobesmith.app.io.project.References;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Editor;

/** Copies materials, lobes included, as the text of a small project, so that they also travel between editors. */
public final class MaterialClipboard {
    private final Editor editor;
    private final TableActions actions;

    /** What was last copied, until its text has reached the system's clipboard. */
    private @Nullable Project pending;

    MaterialClipboard(Editor editor, TableActions actions) {
        this.editor = editor;
        this.actions = actions;
    }

    void copySelection() {
        copy(Materials.extract(editor.document().project(), actions.selected()));
    }

    /** Copies all of a project's materials. */
    public void copy(Project materials) {
        pending = materials;
        editor.status().say("Copied " + Words.describe(materials.materials()) + ".");
        editor.jobs()
                .runToEnd(
                        "Copying",
                        progress -> ProjectJson.write(materials, References.ABSOLUTE)
                                .toText(),
                        text -> {
                            if (materials.equals(pending)) {
                                pending = null;
                                putText(text);
                            }
                        },
                        failure -> {
                            pending = null;
                            editor.jobs().report("Nothing was copied", failure);
                        });
    }

    void pasteAsNew() {
        read(copied -> actions.add("Paste", copied));
    }

    void pasteOntoSelection(MaterialField field) {
        List<String> targets = actions.selected();
        String what = Binder.title(field).toLowerCase(Locale.ROOT);
        read(copied -> {
            editor.document().edit("Paste " + what, project -> Materials.paste(project, targets, field, copied));
            editor.status()
                    .say("Pasted " + what + " from \""
                            + copied.materials().get(0).name() + "\".");
        });
    }

    static void putText(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    private void read(Consumer<Project> use) {
        if (pending != null) {
            use.accept(pending);
            return;
        }
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        editor.runForProject("Pasting", progress -> parse(text), copied -> {
            if (copied.materials().isEmpty()) {
                editor.status().say("The clipboard holds no material.");
            } else {
                use.accept(copied);
            }
        });
    }

    /** Text that is plainly something else holds no material; a damaged project is reported with its line. */
    private static Project parse(String text) {
        return text.contains("\"materials\"")
                ? ProjectJson.read(JsonValue.parse("the clipboard", text), References.ABSOLUTE)
                : Project.EMPTY;
    }
}
