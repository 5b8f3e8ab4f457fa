package org.lobesmith.app.studio.export;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import javafx.beans.binding.BooleanExpression;
import org.lobesmith.app.document.ExportSetup;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.export.ExportPlan;
import org.lobesmith.app.export.Exporter;
import org.lobesmith.app.export.kit.ExportTarget;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands.Group;
import org.lobesmith.app.studio.shell.Editor;

/** The export commands: one asks for a target and a folder, which the project keeps, and the other repeats it. */
public final class Exporting {
    private final Editor editor;

    /** Two exports at once would each take the other's files for foreign ones, so a second waits for the first. */
    private boolean busy;

    private Optional<Runnable> waiting = Optional.empty();

    private Exporting(Editor editor) {
        this.editor = editor;
    }

    public static void install(Editor editor) {
        Exporting exporting = new Exporting(editor);
        Command repeat = Command.of("Export", exporting::repeat).shortcut("Shortcut+E");
        editor.commands().add(Group.FILE_EXPORT, repeat);
        editor.commands()
                .add(Group.FILE_EXPORT, Command.of("Export as…", exporting::ask).shortcut("Shortcut+Shift+E"));
        editor.commands().toolBar().add(repeat.button("mdi2e-export"));
    }

    private void repeat() {
        ExportSetup last = editor.document().project().export();
        if (last != null && Exporter.target(last.target()).isPresent()) {
            export(last, () -> {});
        } else {
            ask();
        }
    }

    private void ask() {
        editor.dialogs().show(new ExportDialog(editor).dialog()).ifPresent(answer -> {
            BooleanExpression stillOpen = editor.document().stillOpen();
            export(answer.setup(), () -> {
                if (answer.remembered() && stillOpen.get()) {
                    editor.document().edit("Export settings", project -> project.withExport(answer.setup()));
                }
            });
        });
    }

    /** {@code onAgreed} runs once nothing stands in the way, so that a refused or cancelled export changes nothing. */
    private void export(ExportSetup setup, Runnable onAgreed) {
        Project project = editor.document().project();
        ExportTarget target = Exporter.target(setup.target()).orElseThrow();
        Runnable job = () -> editor.jobs()
                .run(
                        "Exporting",
                        progress -> Exporter.plan(project, target, setup.folder()),
                        plan -> write(plan, target, onAgreed),
                        this::stopped);
        if (busy) {
            waiting = Optional.of(job);
        } else {
            busy = true;
            job.run();
        }
    }

    private void write(ExportPlan plan, ExportTarget target, Runnable onAgreed) {
        if (!mayRemoveEarlier(plan) || !mayOverwriteEdits(plan)) {
            stopped(new CancellationException());
            return;
        }
        onAgreed.run();
        editor.jobs()
                .runToEnd(
                        "Exporting",
                        progress -> {
                            plan.write();
                            return plan;
                        },
                        written -> {
                            editor.status()
                                    .say(target.label() + " exported to " + plan.folder() + ": " + plan.summary());
                            next();
                        },
                        this::stopped);
    }

    private boolean mayRemoveEarlier(ExportPlan plan) {
        String detail = "A folder holds one export, so these files of the earlier one would be removed: "
                + String.join(", ", plan.stale());
        return plan.stale().isEmpty()
                || editor.dialogs()
                        .confirm("Replace the export in " + plan.folder().getFileName() + "?", detail, "Replace");
    }

    private boolean mayOverwriteEdits(ExportPlan plan) {
        String detail = "These have been edited since the last export: " + String.join(", ", plan.edited());
        return plan.edited().isEmpty() || editor.dialogs().confirm("Overwrite edited files?", detail, "Overwrite");
    }

    private void stopped(Throwable failure) {
        editor.status().say("Nothing was exported.");
        next();
        if (!(failure instanceof CancellationException)) {
            editor.jobs().report("Nothing was exported", failure);
        }
    }

    private void next() {
        Optional<Runnable> job = waiting;
        waiting = Optional.empty();
        busy = job.isPresent();
        job.ifPresent(Runnable::run);
    }
}
