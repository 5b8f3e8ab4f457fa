package org.lobesmith.renderer.gpu;

import java.util.Arrays;
import java.util.List;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.LobeSampler;
import org.lobesmith.renderer.material.Masking;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.sampling.Sobol;

/** Each lobe's painting, masking table and importance samples, by lobe ID. Only lobes that changed are uploaded. */
final class GpuLobes extends Owner {
    /** Enough for 256 frames of eight. */
    static final int SAMPLES = 2048;

    /** What a moving frame takes. */
    static final int FEWEST_SAMPLES = 4;

    /** A sample's density is stored as its logarithm, over this many octaves around 1. */
    static final int DENSITY_OCTAVES = 32;

    private final Texture paintings = own(Texture.array(Format.RGB9E5).filtered());
    private final Texture masking = own(Texture.array(Format.R16F).filtered());
    private final Texture samples = own(Texture.flat(Format.RG32UI));
    private List<Painting> uploaded = List.of();
    private int capacity = 2;

    void update(List<Painting> lobes) {
        while (capacity < lobes.size()) {
            capacity *= 2;
        }
        if (paintings.resize(Painting.SIZE, Painting.SIZE, capacity)) {
            masking.resize(Masking.SIZE, Masking.SIZE, capacity);
            samples.resize(SAMPLES, capacity);
            uploaded = List.of();
        }
        for (int id = 0; id < lobes.size(); id++) {
            Painting lobe = lobes.get(id);
            if (id >= uploaded.size() || !lobe.equals(uploaded.get(id))) {
                float[] sigma = new float[Masking.SIZE * Masking.SIZE];
                lobe.masking().table().get(sigma);
                paintings.uploadLayer(id, lobe.weights());
                masking.uploadLayer(id, sigma);
                samples.uploadRow(id, pack(LobeSampler.draw(lobe, SAMPLES)));
            }
        }
        uploaded = lobes;
    }

    void bind(Program program) {
        program.set("uLobes", paintings).set("uMasking", masking).set("uLobeSamples", samples);
    }

    /** Two words a sample: its point in 16 bits an axis, then its colour and density in 8 bits each. */
    private static int[] pack(List<LobeSampler.Sample> drawn) {
        int[] words = new int[2 * SAMPLES];
        Rgb[] colours = filteredColours(drawn);
        for (int index = 0; index < drawn.size(); index++) {
            LobeSampler.Sample sample = drawn.get(index);
            Rgb colour = colours[index];
            float density = (float) (Math.log(sample.density()) / Math.log(2)) / DENSITY_OCTAVES + 0.5f;
            words[2 * index] = unorm(sample.x() / 2 + 0.5f, 16) | unorm(sample.y() / 2 + 0.5f, 16) << 16;
            words[2 * index + 1] = unorm(colour.r(), 8)
                    | unorm(colour.g(), 8) << 8
                    | unorm(colour.b(), 8) << 16
                    | unorm(density, 8) << 24;
        }
        return words;
    }

    /**
     * Every pixel takes the same samples, so a few of a many-coloured lobe would tint the whole picture. Samples
     * 2^n to 2^(n + 1) fall one in each of 2^n strata, and each takes its stratum's mean colour.
     */
    private static Rgb[] filteredColours(List<LobeSampler.Sample> drawn) {
        Rgb[] colours = new Rgb[drawn.size()];
        for (int strata = FEWEST_SAMPLES; strata < drawn.size(); strata *= 2) {
            Rgb[] means = new Rgb[strata];
            Arrays.fill(means, Rgb.BLACK);
            for (int index = 0; index < drawn.size(); index++) {
                int stratum = Sobol.stratum(index, strata);
                means[stratum] = means[stratum].plus(drawn.get(index).colour().times((float) strata / drawn.size()));
            }
            for (int index = strata == FEWEST_SAMPLES ? 0 : strata; index < 2 * strata; index++) {
                colours[index] = means[Sobol.stratum(index, strata)];
            }
        }
        return colours;
    }

    private static int unorm(float value, int bits) {
        return Math.round(Math.max(0, Math.min(1, value)) * ((1 << bits) - 1));
    }
}
