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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "bench", description = "Times whole frames, each drawn from nothing with a slightly moved camera.")
final class BenchCommand implements Runnable {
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
        try (Viewport viewport = MovingFrames.warmedUp(renderer, last)) {
            for (int toGo = frames - 1; toGo >= 0; toGo--) {
                long start = System.nanoTime();
                MovingFrames.draw(viewport, last, toGo);
                frameMillis.add((System.nanoTime() - start) / 1e6);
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
