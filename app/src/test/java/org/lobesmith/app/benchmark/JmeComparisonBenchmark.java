package org.lobesmith.app.benchmark;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lobesmith.app.benchmark.JmeField.Tuning;
import org.lobesmith.app.cli.MovingFrames;
import org.lobesmith.app.export.engine.WindowlessJme;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.image.ImageEncoder;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.Renderer;
import org.lobesmith.renderer.Viewport;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.image.ByteImage;

/**
 * Draws the same scenes in our renderer and in jMonkeyEngine, in turns, and times each frame from submit to
 * {@code glFinish}. The work is alike, not equal: the engine has analytic GGX, its own falloff and no tone map, and lights
 * smoke per pixel at full size. Both pictures go to {@code target/benchmark}.
 */
public final class JmeComparisonBenchmark {
    private static final List<Integer> BATCHES = List.of(2, 4, 8, 16, 32, 64, 128);
    private static final List<Integer> TILES = List.of(1, 4, 8, 16, 24);

    private final RenderThread ours;
    private final RenderThread theirs;
    private final WindowlessJme engine;
    private final boolean software;

    private JmeComparisonBenchmark(RenderThread ours, RenderThread theirs) {
        this.ours = ours;
        this.theirs = theirs;
        this.software = ours.call(Renderer::isSoftware);
        this.engine = theirs.call(context -> new WindowlessJme());
    }

    public static void main(String[] arguments) {
        try (RenderThread ours = new RenderThread();
                RenderThread theirs = new RenderThread()) {
            new JmeComparisonBenchmark(ours, theirs).run();
        }
    }

    private void run() {
        int width = software ? 1280 : 1920;
        int height = software ? 720 : 1080;
        System.out.println(ours.call(Renderer::deviceName) + ", " + width + " x " + height + "\n");
        Timings.header("Scene", "Lobesmith (ms)", "jMonkeyEngine (ms)", "Ratio", "Its light batch, floor tiles");
        for (int lights : List.of(50, 250, 1024)) {
            compare("lights-" + lights, LightField.frame(lights, false, width, height));
        }
        compare("smoke", LightField.frame(50, true, width, height));
    }

    private void compare(String name, Frame frame) {
        JmeField field = theirs.call(context -> new JmeField(engine, frame));
        Tuning tuning = theirs.call(context -> fastest(field));
        Viewport viewport = ours.call(renderer -> MovingFrames.warmedUp(renderer, frame));
        int rounds = software ? 7 : 21;
        double[] ourMillis = new double[rounds];
        double[] theirMillis = new double[rounds];
        // The first third of the rounds warms both up. A round is a few frames, to leave out switching contexts.
        for (int round = -rounds / 2; round < rounds; round++) {
            ourMillis[Math.max(0, round)] =
                    ours.call(renderer -> Timings.median(burst(), run -> MovingFrames.draw(viewport, frame, run)));
            theirMillis[Math.max(0, round)] = theirs.call(context -> Timings.median(burst(), run -> field.draw()));
        }
        double our = Timings.median(ourMillis);
        double their = Timings.median(theirMillis);
        Timings.row(name, our, their, their / our, tuning.lightsPerBatch() + ", " + tuning.floorTiles() + " a side");

        save(name + "-jme", Images.toSrgb(theirs.call(context -> field.picture())));
        save(name, ours.call(renderer -> {
            viewport.close();
            return renderer.renderDisplay(frame, 1, Progress.IGNORED);
        }));
    }

    /** Searches each setting in turn, twice over, and leaves the field at the best pair. */
    private Tuning fastest(JmeField field) {
        Map<Tuning, Double> millis = new HashMap<>();
        Tuning best = new Tuning(16, 8);
        field.tune(best);
        Timings.median(software ? 1 : 200, run -> field.draw());
        for (int pass = 0; pass < 4; pass++) {
            Tuning from = best;
            Stream<Tuning> line = pass % 2 == 0
                    ? BATCHES.stream().map(batch -> new Tuning(batch, from.floorTiles()))
                    : TILES.stream().map(tiles -> new Tuning(from.lightsPerBatch(), tiles));
            best = line.min(Comparator.comparing(tuning -> millis.computeIfAbsent(tuning, untried -> {
                        field.tune(untried);
                        return Timings.median(software ? 3 : 15, run -> field.draw());
                    })))
                    .orElseThrow();
        }
        field.tune(best);
        return best;
    }

    private int burst() {
        return software ? 1 : 9;
    }

    private static void save(String name, ByteImage picture) {
        AtomicFile.write(
                Path.of("target", "benchmark", name + ".png"), ImageEncoder.png(picture, ImageEncoder.Channels.RGB));
    }
}
