package org.lobesmith.app.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.scene.robot.Robot;
import javafx.stage.Screen;
import javafx.util.Subscription;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.export.Tables;
import org.lobesmith.app.studio.StudioTestBase;
import org.lobesmith.app.studio.file.Opened;
import org.lobesmith.app.studio.viewport.LazyFrame;
import org.lobesmith.samples.Sample;
import org.lwjgl.opengl.GL41C;

/** Times the real editor: launch, rest, the way from a pointer event to the screen, undo, a large model, and memory. */
public final class EditorBenchmark extends StudioTestBase {
    private static final int LAUNCHES = 5;
    private static final int UNDOS = 9;
    private static final int REST_SECONDS = 20;
    private static final int EVENTS_PER_SECOND = 60;

    /** Thirty minutes at a stroke every three seconds, a resize every thirty, and another scene every three minutes. */
    private static final int STROKES = 600;

    private EditorBenchmark(Path folder) {
        this.folder = folder;
    }

    /** Arguments choose among launch, latency, undo, model and memory. */
    public static void main(String[] arguments) throws Exception {
        List<String> parts =
                arguments.length == 0 ? List.of("launch", "latency", "memory", "undo", "model") : List.of(arguments);
        startToolkit();
        try (Scratch scratch = Scratch.create()) {
            EditorBenchmark benchmark = new EditorBenchmark(scratch.resolve("editor"));
            Timings.header("Editor", "Figure");
            if (parts.contains("launch")) {
                benchmark.launchAndRest();
            }
            benchmark.openEditor();
            if (parts.contains("latency")) {
                benchmark.latency();
            }
            if (parts.contains("memory")) {
                benchmark.longRun();
            }
            if (parts.contains("undo")) {
                benchmark.undo(25, 6);
                benchmark.undo(250, 60);
            }
            if (parts.contains("model")) {
                benchmark.largeModel(LargeModel.writeInto(scratch.folder()));
            }
            benchmark.closeEditor();
        } finally {
            Platform.exit();
        }
    }

    @Override
    protected Project startingProject() {
        return Opened.blank().project();
    }

    /** The first launches are not counted: they write the class archive and the driver's shader cache. */
    private void launchAndRest() throws IOException, InterruptedException {
        double[] millis = new double[LAUNCHES];
        for (int launch = -2; launch < LAUNCHES; launch++) {
            ProcessBuilder launcher = new ProcessBuilder("./lobesmith").inheritIO();
            launcher.environment()
                    .put("LOBESMITH_HOME", folder.resolve("launched").toString());
            long start = System.nanoTime();
            Process process = launcher.start();
            while (!fromFx(EditorBenchmark::screenShowsAPicture)) {
                sleep(20);
            }
            millis[Math.max(0, launch)] = (System.nanoTime() - start) / 1e6;
            if (launch == LAUNCHES - 1) {
                Timings.row("Launch to the showcase's first lit frame on the screen (ms)", Timings.median(millis));
                while (percentOfACore(process, 2) > 10) {
                    sleep(100);
                }
                Timings.row("At rest, once converged (% of a core)", percentOfACore(process, REST_SECONDS));
            }
            process.destroy();
            process.waitFor();
        }
    }

    /** An empty viewport is one flat colour along a line that misses its caption. */
    private static boolean screenShowsAPicture() {
        Rectangle2D screen = Screen.getPrimary().getBounds();
        Image line = new Robot().getScreenCapture(null, 0.4 * screen.getWidth(), 0.55 * screen.getHeight(), 200, 1);
        return IntStream.range(0, 200)
                        .map(x -> line.getPixelReader().getArgb(x, 0))
                        .distinct()
                        .count()
                > 8;
    }

    private double percentOfACore(Process process, int seconds) {
        long before = process.info().totalCpuDuration().orElseThrow().toMillis();
        sleep(1000L * seconds);
        return (process.info().totalCpuDuration().orElseThrow().toMillis() - before) / (10.0 * seconds);
    }

    private void latency() {
        awaitPicture();
        for (int warmUp = 0; warmUp < 3; warmUp++) {
            dragLatencies(".paint-surface", 2);
            dragLatencies(".frame-view", 1);
        }
        report("painting on the canvas", dragLatencies(".paint-surface", 5));
        command("Paint on the model");
        report("painting on the model", dragLatencies(".frame-view", 5));
        command("Select and orbit");
        report("orbiting", dragLatencies(".frame-view", 5));
    }

    private void report(String what, double[] millis) {
        Arrays.sort(millis);
        Timings.row(
                "Pointer event to updated viewport, " + what + ": median of " + millis.length + " (ms)",
                Timings.median(millis));
        Timings.row("The same, 95th percentile (ms)", millis[millis.length * 95 / 100]);
    }

    /** Times each event from its posting to the end of the first pulse that holds a picture with its change. */
    private double[] dragLatencies(String target, int seconds) {
        record Pending(LazyFrame frame, long postedNanos) {}
        Deque<Pending> pending = new ArrayDeque<>();
        List<Double> millis = new ArrayList<>();
        Runnable pulse = () -> drawnFrame().getValue().ifPresent(drawn -> {
            Predicate<Pending> shown = event -> event.frame.materials().equals(drawn.materials())
                    && event.frame.bare().camera().equals(drawn.bare().camera());
            while (pending.stream().anyMatch(shown)) {
                millis.add((System.nanoTime() - pending.remove().postedNanos) / 1e6);
            }
        });
        List<Long> unanswered = new ArrayList<>();
        Subscription changes = fromFx(() -> wantedFrame().subscribe((before, after) -> {
            unanswered.forEach(posted -> pending.add(new Pending(after.orElseThrow(), posted)));
            unanswered.clear();
        }));
        onFx(() -> stage.getScene().addPostLayoutPulseListener(pulse));
        Node node = fromFx(() -> lookup(target).query());
        onFx(() -> fire(node, MouseEvent.MOUSE_PRESSED, 0));
        long start = System.nanoTime();
        for (int event = 1; event <= seconds * EVENTS_PER_SECOND; event++) {
            LockSupport.parkNanos(start + event * 1_000_000_000L / EVENTS_PER_SECOND - System.nanoTime());
            int step = event;
            long posted = System.nanoTime();
            Platform.runLater(() -> {
                unanswered.add(posted);
                fire(node, MouseEvent.MOUSE_DRAGGED, step);
                // An edit is made or queued by now. Without one, as over an unlit part, there is no picture to wait
                // for.
                Platform.runLater(() -> unanswered.remove(Long.valueOf(posted)));
            });
        }
        onFx(() -> fire(node, MouseEvent.MOUSE_RELEASED, seconds * EVENTS_PER_SECOND));
        awaitPicture();
        onFx(() -> stage.getScene().removePostLayoutPulseListener(pulse));
        onFx(changes::unsubscribe);
        if (target.equals(".paint-surface")) {
            command("Undo");
        }
        return millis.stream().mapToDouble(Double::doubleValue).toArray();
    }

    /** The pointer draws a rosette around the middle of the node. */
    private static void fire(Node node, EventType<MouseEvent> type, int step) {
        Bounds bounds = node.localToScene(node.getLayoutBounds());
        double radius = bounds.getHeight() * (0.16 + 0.1 * Math.sin(step / 23.0));
        double x = bounds.getCenterX() + radius * Math.cos(step / 10.0);
        double y = bounds.getCenterY() + radius * Math.sin(step / 10.0);
        boolean down = type != MouseEvent.MOUSE_RELEASED;
        node.fireEvent(new MouseEvent(
                type,
                x,
                y,
                x,
                y,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                down,
                false,
                false,
                false,
                false,
                false,
                new PickResult(node, x, y)));
    }

    private void undo(int slots, int lobes) {
        show(Tables.random(slots, lobes, lobes, 1).withScene(startingProject().scene()));
        double[] millis = new double[UNDOS];
        for (int run = 0; run < UNDOS; run++) {
            paintStroke(run);
            awaitPicture();
            millis[run] = Timings.of(() -> {
                command("Undo");
                await(
                        "a picture",
                        () -> drawnFrame()
                                .getValue()
                                .map(LazyFrame::materials)
                                .equals(wantedFrame().getValue().map(LazyFrame::materials)));
            });
        }
        Timings.row("Undoing a stroke, to the updated viewport, with " + slots + " slots (ms)", Timings.median(millis));
    }

    /** The window is live if the JavaFX thread keeps its pulse. */
    private void largeModel(Path file) {
        show(startingProject());
        DoubleSummaryStatistics gaps = new DoubleSummaryStatistics();
        AnimationTimer pulses = new AnimationTimer() {
            private long last = System.nanoTime();

            @Override
            public void handle(long unused) {
                gaps.accept((System.nanoTime() - last) / 1e6);
                last = System.nanoTime();
            }
        };
        onFx(pulses::start);
        Project before = project();
        double millis = Timings.of(() -> {
            drop(file, "Show it alone");
            await("the model", () -> !editor.document().project().equals(before));
            awaitPicture();
        });
        onFx(pulses::stop);
        Timings.row("Dropping 2 million triangles with three 4K maps, to their full-size picture (ms)", millis);
        Timings.row("The window's longest pause meanwhile (ms)", gaps.getMax());
    }

    private void paintStroke(int stroke) {
        Node canvas = fromFx(() -> lookup(".paint-surface").query());
        int first = 31 * stroke;
        onFx(() -> fire(canvas, MouseEvent.MOUSE_PRESSED, first));
        IntStream.range(first, first + 30).forEach(step -> onFx(() -> fire(canvas, MouseEvent.MOUSE_DRAGGED, step)));
        onFx(() -> fire(canvas, MouseEvent.MOUSE_RELEASED, first + 30));
    }

    private void longRun() throws IOException {
        List<Sample> samples = List.of(Sample.values());
        for (int stroke = 1; stroke <= STROKES; stroke++) {
            paintStroke(stroke);
            if (stroke % 10 == 0) {
                int width = 1366 + stroke * 37 % 500;
                onFx(() -> {
                    stage.setWidth(width);
                    stage.setHeight(width * 9 / 16.0);
                });
                awaitPicture();
            }
            if (stroke % 60 == 0) {
                show(Opened.sample(samples.get(stroke / 60 % samples.size())).project());
            }
            if (stroke % (STROKES / 5) == 0) {
                show(startingProject());
                Timings.row(
                        "After " + stroke * 30 / STROKES
                                + " minutes' worth: resident MB; heap MB; GL textures, buffers and framebuffers",
                        status("VmRSS") + "; " + (Runtime.getRuntime().totalMemory() >> 20) + "; "
                                + editor.renderThread().call(renderer -> glObjects()));
            }
        }
        Timings.row("Most resident at any time (MB)", status("VmHWM"));
    }

    private static long status(String field) throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                        .filter(line -> line.startsWith(field))
                        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                        .sum()
                / 1024;
    }

    /** OpenGL cannot list its objects, but drivers hand out small names. */
    private static long glObjects() {
        return Stream.<IntPredicate>of(GL41C::glIsTexture, GL41C::glIsBuffer, GL41C::glIsFramebuffer)
                .mapToLong(exists -> IntStream.range(1, 200_000).filter(exists).count())
                .sum();
    }
}
