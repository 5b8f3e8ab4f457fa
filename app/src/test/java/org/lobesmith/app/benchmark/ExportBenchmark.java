package org.lobesmith.app.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.export.Exporter;
import org.lobesmith.app.export.Tables;
import org.lobesmith.app.export.kit.ExportTarget;
import org.lobesmith.app.importing.table.TableImport;

/** Times exports of full tables into empty folders, as the editor runs them. The lobes are noise, which is slowest. */
public final class ExportBenchmark {
    private static final int RUNS = 5;

    private ExportBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Project usual = Tables.random(256, 16, 256, 1);
        Project largest = Tables.random(256, 64, 64, 2);
        Timings.header("256 slots", "16 lobes (ms)", "64 lobes (ms)");
        try (Scratch first = Scratch.create();
                Scratch second = Scratch.create()) {
            for (ExportTarget target : Exporter.TARGETS) {
                Timings.row("Export " + target.key(), export(usual, target, first), export(largest, target, second));
            }
            for (String file : new String[] {"atlas0/atlas.json", "csv0/materials.csv"}) {
                Timings.row(
                        "Import " + Path.of(file).getFileName(), read(first.resolve(file)), read(second.resolve(file)));
            }
        }
    }

    private static double export(Project project, ExportTarget target, Scratch scratch) {
        return Timings.median(RUNS, run -> Tables.export(project, target.key(), scratch.resolve(target.key() + run)));
    }

    private static double read(Path file) {
        return Timings.median(RUNS, run -> TableImport.of(file, Project.EMPTY));
    }
}
