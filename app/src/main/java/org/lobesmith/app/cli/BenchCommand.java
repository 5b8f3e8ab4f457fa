package org.lobesmith.app.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.io.json.JsonObject;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.Renderer;
import org.lobesmith.renderer.Viewport;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Vec3;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "bench", description = "Times whole frames, each drawn from nothing with a slightly moved camera.")
final class BenchCommand implements Runnable {
    private static final int WARM_UP_FRAMES = 5;

    /** Long enough for the JIT compiler and for a GPU to reach its clocks. */
    private static final long WARM_UP_NANOS = 3_000_000_000L;

    /** How far the camera sways, as a share of its distance. */
    private static final float SWAY = 0.002f;

    /** Medians, in milliseconds. */
    private record Timings(String device, float frame, Map<String, Float> passes) {}

    @Spec
    private CommandSpec spec;

    @Mixin
    private FrameOptions options;

    @Option(
            names = "--frames",
            paramLabel = "N",
            defaultValue = "30",
            converter = FrameOptions.Counts.class,
            description = "Frames to time, after a warm-up (default: ${DEFAULT-VALUE}).")
    private int frames;

    @Option(names = "--json", description = "Print the medians as JSON.")
    private boolean json;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            converter = PictureFile.Converter.class,
            description = "Save the last frame, as render --samples 1 would.")
    private @Nullable PictureFile output;

    @Override
    public void run() {
        try (RenderThread thread = new RenderThread()) {
            Frame frame = options.load(spec);
            Timings timings = thread.call(renderer -> measure(renderer, frame));
            if (output != null) {
                output.render(thread, frame, 1);
            }
            print(timings, spec.commandLine().getOut());
        }
    }

    private Timings measure(Renderer renderer, Frame last) {
        List<Double> frameMillis = new ArrayList<>();
        Map<String, List<Double>> passMillis = new LinkedHashMap<>();
        try (Viewport viewport = renderer.newViewport()) {
            time(viewport, last);
            long warm = System.nanoTime() + WARM_UP_NANOS;
            for (int drawn = 1; drawn < WARM_UP_FRAMES || System.nanoTime() < warm; drawn++) {
                time(viewport, last.withCamera(swayed(last.camera(), drawn)));
            }
            for (int toGo = frames - 1; toGo >= 0; toGo--) {
                frameMillis.add(time(viewport, last.withCamera(swayed(last.camera(), toGo))));
                viewport.passMillis()
                        .forEach((pass, time) -> passMillis
                                .computeIfAbsent(pass, key -> new ArrayList<>())
                                .add(time));
            }
        }
        Map<String, Float> passes = new LinkedHashMap<>();
        passMillis.forEach((pass, times) -> passes.put(pass, median(times)));
        return new Timings(renderer.deviceName(), median(frameMillis), passes);
    }

    private static double time(Viewport viewport, Frame frame) {
        viewport.forget();
        long start = System.nanoTime();
        viewport.draw(frame);
        viewport.finish();
        return (System.nanoTime() - start) / 1e6;
    }

    /** Circles the project's camera, and ends on it. */
    private static Camera swayed(Camera camera, int framesToGo) {
        Vec3 offset = new Vec3((float) Math.sin(framesToGo), 0, (float) (1 - Math.cos(framesToGo)));
        return camera.withPosition(camera.position().plus(offset.times(SWAY * camera.distance())));
    }

    private static float median(List<Double> millis) {
        List<Double> sorted = millis.stream().sorted().toList();
        double middle = (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
        return Math.round(1e4 * middle) / 1e4f;
    }

    private void print(Timings timings, PrintWriter out) {
        if (json) {
            JsonObject passes = JsonObject.line();
            timings.passes().forEach(passes::put);
            out.print(JsonObject.line()
                    .put("frameMs", timings.frame())
                    .put("passes", passes)
                    .toText());
        } else {
            out.println(timings.device());
            timings.passes().forEach((pass, millis) -> out.printf(Locale.ROOT, "  %-22s %9.3f ms%n", pass, millis));
            out.printf(Locale.ROOT, "%-24s %9.3f ms%n", "frame", timings.frame());
        }
        out.flush();
    }
}
