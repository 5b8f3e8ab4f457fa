package org.lobesmith.app.benchmark;

import java.util.List;
import java.util.Map;
import java.util.Set;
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
    private static final int RUNS = 15;
    private static final int SCREENSHOT_SAMPLES = 16;

    /** The median frame, and the last one's passes, in milliseconds. */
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

    /** The composite is part of another pass, so particles cost what they add to the frame, less their probes. */
    private static void smoke(Renderer renderer, int width, int height) {
        Frame smoke = LightField.frame(50, true, width, height);
        Cost clear = cost(renderer, LightField.frame(50, false, width, height));
        Cost low = cost(renderer, smoke);
        Cost full = cost(renderer, smoke.withFullSizeParticles(true));
        Timings.row("Gathering 1,024 probes from 50 lights (microseconds)", 1000 * low.of("probes"));
        Timings.row(
                "Particles at full size, over 1/16 size with its composite",
                full.of("particles") / (low.frame - clear.frame - low.of("probes")));
    }

    private static void environment(Renderer renderer, Frame dark) {
        Frame lit = dark.withScene(dark.scene().withEnvironment(Environment.of(LightRig.STUDIO.panorama())));
        Timings.row(
                "lights-250 under the studio panorama, over its time without",
                cost(renderer, lit).frame / cost(renderer, dark).frame);
    }

    private static void showcase(Renderer renderer, int width, int height) {
        Project project = Opened.sample(Sample.SHOWCASE).project();
        Frame saved = new Assets().load(project.scene(), Progress.IGNORED).frame(project, width, height);
        Frame frame = saved.withLook(saved.look().withEffects(Set.of(Effect.values())));
        Timings.row("The showcase, every effect on (ms)", cost(renderer, frame).frame);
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

    private static Cost cost(Renderer renderer, Frame frame) {
        try (Viewport viewport = MovingFrames.warmedUp(renderer, frame)) {
            return new Cost(
                    Timings.median(RUNS, run -> MovingFrames.draw(viewport, frame, run)), viewport.passMillis());
        }
    }
}
