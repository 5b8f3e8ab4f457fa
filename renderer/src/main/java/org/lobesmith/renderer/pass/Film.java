package org.lobesmith.renderer.pass;

import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.frame.Survey;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.PassTimer;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.ShaderPrelude;
import org.lobesmith.renderer.view.Region;

/** Gathers the samples of one region of a frame, and develops them into a picture. */
public final class Film extends Owner {
    /** A slot or a depth averaged across an edge would belong to neither side. */
    private static final Set<View> SINGLE_SAMPLE_VIEWS = Set.of(View.SLOT, View.DEPTH);

    /** {@code radiance} is null after a glance that went straight to the display. */
    private record Exposed(
            Frame frame, Region region, @Nullable Texture radiance, int samples) {}

    private final Pipeline pipeline;
    private final AccumulationPass accumulationPass;
    private final BloomPass bloomPass;
    private final DisplayPass displayPass;
    private @Nullable Exposed exposed;

    public Film(Device device) {

        accumulationPass = own(new AccumulationPass(device));
        bloomPass = own(new BloomPass(device));
        displayPass = own(new DisplayPass(device));
        pipeline = own(new Pipeline(device, displayPass));
    }

    /** Shows a whole frame: a quick first sample if it is new, and else one sample more. Returns how many there are. */
    public int show(Frame frame) {
        Region region = Region.all(frame);
        if (continues(frame, region)) {
            expose(frame, region);
        } else {
            exposed = null;
            pipeline.timer().startFrame();
            exposed = new Exposed(frame, region, pipeline.glance(frame, region).orElse(null), 1);
        }
        if (current().radiance != null) {
            develop(glow());
        }
        return current().samples;
    }

    /** Adds one sample, starting again if anything that it depends on has changed. */
    public void expose(Frame frame, Region region) {
        Exposed before = continues(frame, region) ? exposed : null;
        exposed = null;
        PassTimer timer = pipeline.timer();
        timer.startFrame();
        Texture mean = before == null ? null : before.radiance;
        if (before == null || mean == null) {
            exposed = new Exposed(frame, region, pipeline.draw(frame, region, 0), 1);
        } else if (SINGLE_SAMPLE_VIEWS.contains(frame.view())) {
            exposed = new Exposed(frame, region, mean, before.samples + 1);
        } else {
            int sample = before.samples;
            if (sample == 1) {
                // A moving picture never gets past its first sample, so that one joins the mean only now.
                timer.run("accumulation", () -> accumulationPass.add(mean, 0));
            }
            Texture radiance = pipeline.draw(frame, region, sample);
            exposed = new Exposed(
                    frame,
                    region,
                    timer.time("accumulation", () -> accumulationPass.add(radiance, sample)),
                    sample + 1);
        }
    }

    /** The bloom of what has been exposed, or null if the frame has none. */
    public @Nullable Texture glow() {
        Exposed current = current();
        return current.frame.look().has(Effect.BLOOM) && current.frame.view() == View.FINAL
                ? pipeline.timer().time("bloom", () -> bloomPass.draw(radiance()))
                : null;
    }

    /** Tone-maps what has been exposed, under the glow of the whole frame. */
    public void develop(@Nullable Texture glow) {
        Exposed current = current();
        pipeline.timer().run("tone map", () -> displayPass.draw(current.frame, current.region, radiance(), glow));
    }

    /** Copies the developed picture as premultiplied ARGB. */
    public void readDisplay(int[] argb) {
        displayPass.read(argb);
    }

    /** Returns linear RGBA with straight alpha, always finite. */
    public float[] readRadiance() {
        float[] rgba = radiance().readFloats();
        float gain = ShotPlanner.gain(current().frame.look());
        for (int at = 0; at < rgba.length; at++) {
            float alpha = rgba[at | 3];
            rgba[at] = at % 4 == 3
                    ? alpha
                    : Math.min(rgba[at], ShaderPrelude.BRIGHTEST) / (gain * (alpha > 0 ? alpha : 1));
        }
        return rgba;
    }

    public Survey survey(Frame frame) {
        return pipeline.survey(frame);
    }

    public Map<String, Double> passMillis() {
        return pipeline.timer().millis();
    }

    public void forget() {
        exposed = null;
        pipeline.forget();
    }

    private boolean continues(Frame frame, Region region) {
        Exposed before = exposed;
        return before != null
                && before.region.equals(region)
                && beforeDeveloping(before.frame).equals(beforeDeveloping(frame));
    }

    private Texture radiance() {
        return Objects.requireNonNull(current().radiance, "nothing has been exposed");
    }

    private Exposed current() {
        return Objects.requireNonNull(exposed, "nothing has been drawn");
    }

    /** The frame without the settings that act only after accumulation. */
    private static Frame beforeDeveloping(Frame frame) {
        Look look = frame.look();
        return frame.withLook(look.switched(Effect.BLOOM, false).withBloom(0).withExposure(ShotPlanner.gain(look)));
    }
}
