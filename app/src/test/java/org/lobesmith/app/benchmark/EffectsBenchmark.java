package org.lobesmith.app.benchmark;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lobesmith.app.cli.MovingFrames;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.io.image.ImageEncoder;
import org.lobesmith.app.studio.file.Opened;
import org.lobesmith.renderer.Renderer;
import org.lobesmith.renderer.Viewport;
import org.lobesmith.renderer.builtin.LightRig;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.samples.Sample;

/** Times the probes, the environment, the particles, the showcase with every effect on, and screenshots of it. */
public final class EffectsBenchmark {
    private static final int RUNS = 25;
    private static final int SCREENSHOT_SAMPLES = 16;

    /** Medians, in milliseconds. */
    private record Cost(double frame, Map<String, Double> passes) {
        double of(String pass) {
            return passes.getOrDefault(pass, 0.0);
        }
    }

    private EffectsBenchmark() {}

    public static void main(String[] arguments) {
        try (Renderer renderer = Renderer.open()) {
            int width = renderer.isSoftware() ? 1280 : 1920;
            int height = width * 9 / 16;
            System.out.println(renderer.deviceName() + ", " + width + " x " + height + "\n");
            Timings.header("Work", "Figure");
            smoke(renderer, width, height);
            environment(renderer, LightField.frame(250, false, width, height));
            showcase(renderer, width, height);
        }
    }

    /** The composite is part of another pass, so it costs what smoke adds to that pass. */
    private static void smoke(Renderer renderer, int width, int height) {
        Frame smoke = LightField.frame(50, true, width, height);
        List<Cost> costs =
                costs(renderer, LightField.frame(50, false, width, height), smoke, smoke.withFullSizeParticles(true));
        Cost clear = costs.get(0);
        Cost low = costs.get(1);
        Cost full = costs.get(2);
        Timings.row("Gathering 1,024 probes from 50 lights (microseconds)", 1000 * low.of("probes"));
        double composite = low.of("lighting and shading") - clear.of("lighting and shading");
        Timings.row(
                "Particles at full size, over the 1/16-size passes and composite",
                full.of("particles") / (low.of("particles") + composite));
        Timings.row(
                "The same, over all that smoke adds to the frame",
                full.of("particles") / (low.frame - clear.frame - low.of("probes")));
    }

    private static void environment(Renderer renderer, Frame dark) {
        Frame lit = dark.withScene(dark.scene().withEnvironment(Environment.of(LightRig.STUDIO.panorama())));
        List<Cost> costs = costs(renderer, lit, dark);
        Timings.row(
                "lights-250 under the studio panorama, over its time without", costs.get(0).frame / costs.get(1).frame);
    }

    private static void showcase(Renderer renderer, int width, int height) {
        Project project = Opened.sample(Sample.SHOWCASE).project();
        Frame saved = new Assets().load(project.scene(), Progress.IGNORED).frame(project, width, height);
        Frame frame = saved.withLook(saved.look().withEffects(Set.of(Effect.values())));
        Timings.row("The showcase, every effect on (ms)", costs(renderer, frame).get(0).frame);
        for (int across : List.of(640, 2024)) {
            Frame sized = frame.withSize(across, across * 9 / 16);
            Timings.row(
                    "A PNG of it, %d x %d, %d samples (ms)"
                            .formatted(sized.width(), sized.height(), SCREENSHOT_SAMPLES),
                    Timings.median(
                            1,
                            run -> ImageEncoder.png(
                                    renderer.renderDisplay(sized, SCREENSHOT_SAMPLES, Progress.IGNORED),
                                    ImageEncoder.Channels.RGB)));
        }
    }

    /** The frames take turns, so that a change in the machine's speed reaches them all. */
    private static List<Cost> costs(Renderer renderer, Frame... frames) {
        List<Viewport> viewports = Stream.of(frames)
                .map(frame -> MovingFrames.warmedUp(renderer, frame))
                .toList();
        Cost[][] runs = new Cost[frames.length][RUNS];
        for (int run = 0; run < RUNS; run++) {
            for (int index = 0; index < frames.length; index++) {
                runs[index][run] = once(viewports.get(index), frames[index], run);
            }
        }
        viewports.forEach(Viewport::close);
        return Stream.of(runs).map(EffectsBenchmark::median).toList();
    }

    private static Cost once(Viewport viewport, Frame frame, int step) {
        return new Cost(Timings.of(() -> MovingFrames.draw(viewport, frame, step)), Map.copyOf(viewport.passMillis()));
    }

    private static Cost median(Cost[] runs) {
        Function<ToDoubleFunction<Cost>, Double> middle =
                figure -> Timings.median(Stream.of(runs).mapToDouble(figure).toArray());
        return new Cost(
                middle.apply(Cost::frame),
                runs[0].passes.keySet().stream()
                        .collect(Collectors.toMap(pass -> pass, pass -> middle.apply(run -> run.of(pass)))));
    }
}
