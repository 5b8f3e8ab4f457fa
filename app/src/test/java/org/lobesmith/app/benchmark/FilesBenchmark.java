package org.lobesmith.app.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.Strokes;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Surface;

/** Times saving and opening a full table whose every lobe is a painted-over picture. */
public final class FilesBenchmark {
    private static final int RUNS = 5;
    private static final int LOBES = 64;

    private FilesBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            Path file = scratch.resolve("full.lobesmith");
            // A save compresses only the paintings that changed, so each run gets its own.
            double[] firstSaves = new double[RUNS];
            Project project = Project.EMPTY;
            for (int run = 0; run < RUNS; run++) {
                Project fresh = project(new Random(run));
                firstSaves[run] = Timings.of(() -> ProjectFile.write(file, fresh));
                project = fresh;
            }
            Project saved = project;
            Timings.header("256 slots and 64 painted pictures, " + (Files.size(file) >> 20) + " MB", "Time (ms)");
            Timings.row("Save", Timings.median(firstSaves));
            Timings.row("Save again", Timings.median(RUNS, run -> ProjectFile.write(file, saved)));
            Timings.row("Open", Timings.median(RUNS, run -> ProjectFile.read(file)));
        }
    }

    private static Project project(Random random) {
        Project project = Project.EMPTY;
        for (int lobe = 0; lobe < LOBES; lobe++) {
            float width = 1 + 9 * random.nextFloat();
            Painting picture = Painting.of((x, y) ->
                    new Rgb(1, 0.8f, 0.6f + x * x).times((float) Math.exp(-width * (x * x + 2 * y * y))));
            float[] strokes = new float[4 * Painting.TEXELS];
            for (int at = 0; at < strokes.length; at++) {
                double wave = Math.sin(at / 4 % Painting.SIZE * 0.01 * width + at * 1e-5);
                strokes[at] = (float) Math.max(0, wave - 0.5) * (at % 4 + 1) / 2;
            }
            project = project.put(
                    Lobe.of("Lobe " + lobe, new LobeBase.Image(picture, null)).withStrokes(Strokes.copyOf(strokes)));
        }
        for (int slot = 0; slot < 256; slot++) {
            project = project.put(
                    new NamedMaterial("Slot " + slot, slot, false, "Lobe " + slot % LOBES, Surface.DEFAULT));
        }
        return project;
    }
}
