package org.lobesmith.renderer.builtin;

import static org.lobesmith.renderer.builtin.Curves.mix;
import static org.lobesmith.renderer.builtin.Curves.smoothstep;

import java.util.Random;
import org.joml.Vector3f;
import org.lobesmith.renderer.sampling.Hashing;
import org.lobesmith.renderer.scene.Strands;
import org.lobesmith.renderer.scene.Vec3;

/**
 * Hair for the {@link Bust}: parted at the side, set in waves, and swept behind the ears into a chignon. Each wave
 * turns the strands through the angles of the highlights, and so shows their bands once more.
 */
final class Groom {
    // Guides are in the millimetres of the figure, and need only lie near the scalp.
    private static final int[] DOWN_THE_BACK = {
        -12, 104, -40, -8, 92, -62, -4, 72, -82, 0, 50, -95, 0, 30, -99, 0, 12, -97, 0, -5, -92
    };
    private static final Comb LONG_SIDE = Comb.of(
            new int[] {-22, 64, 80, 14, 62, 88, 54, 40, 68, 70, 12, 32, 74, 31, -12, 62, -4, -56, 15, -20, -85},
            new int[] {-22, 90, 58, 18, 92, 60, 52, 68, 44, 69, 48, 8, 68, 38, -36, 50, 10, -72, 12, -12, -88},
            new int[] {-19, 108, 12, 14, 108, 8, 42, 94, -10, 52, 72, -42, 46, 46, -70, 30, 18, -88, 8, -8, -92},
            DOWN_THE_BACK);
    private static final Comb SHORT_SIDE = Comb.of(
            new int[] {-22, 64, 80, -44, 56, 72, -61, 34, 54, -70, 6, 26, -74, 30, -14, -62, -4, -56, -15, -20, -85},
            new int[] {-22, 90, 58, -42, 82, 50, -60, 64, 32, -69, 48, 0, -68, 36, -38, -50, 10, -72, -12, -12, -88},
            new int[] {-19, 108, 12, -36, 101, 2, -50, 87, -18, -54, 68, -44, -46, 44, -70, -30, 18, -88, -8, -8, -92},
            DOWN_THE_BACK);
    private static final Comb NAPE = Comb.of(
            new int[] {70, 24, -4, 65, 12, -48, 42, -12, -74, 12, -16, -88},
            new int[] {62, -14, -32, 50, -22, -56, 34, -22, -74, 10, -20, -86},
            new int[] {36, -56, -50, 30, -44, -62, 20, -34, -74, 6, -22, -85},
            new int[] {0, -62, -60, 0, -48, -68, 0, -36, -76, 0, -22, -85},
            new int[] {-36, -56, -50, -30, -44, -62, -20, -34, -74, -6, -22, -85},
            new int[] {-62, -14, -32, -50, -22, -56, -34, -22, -74, -10, -20, -86},
            new int[] {-70, 24, -4, -65, 12, -48, -42, -12, -74, -12, -16, -88});

    private static final Vec3 CHIGNON = new Vec3(0, -10, -90);
    private static final int CHIGNON_LOCKS = 9;
    private static final float TAU = 2 * (float) Math.PI;

    /**
     * How a sheet of hair is dressed.
     *
     * @param volume how far it stands off the scalp, in millimetres
     */
    private record Dressing(int strands, int points, int clumps, float volume, float waves) {}

    /**
     * Broad dark strands hide the scalp, so that those which show can be few and fine. Widths are in metres, and
     * heights are shares of the dressing's volume.
     */
    private enum Layer {
        UNDER(0.0032f, 0.55f, 0.2f, 0.35f, 0, 0.02f),
        OUTER(0.0006f, 1, 0.7f, 1, 1.5f, 0.012f),
        STRAY(0.0002f, 1, 1.02f, 1.25f, 5, 0.05f);

        private final float width;
        private final float shade;
        private final float lowest;
        private final float highest;
        private final float drift;
        private final float rootSpread;

        Layer(float width, float shade, float lowest, float highest, float drift, float rootSpread) {
            this.width = width;
            this.shade = shade;
            this.lowest = lowest;
            this.highest = highest;
            this.drift = drift;
            this.rootSpread = rootSpread;
        }

        static Layer of(int strand, float across) {
            if (strand % 5 == 0 && across > 0.015f && across < 0.995f) {
                return UNDER;
            }
            return strand % 20 == 1 ? STRAY : OUTER;
        }
    }

    private final Scalp scalp = new Scalp();
    private final StrandBuilder strands = new StrandBuilder();
    private final Random random = new Random(1925);

    private Groom() {}

    static Strands strands() {
        Groom groom = new Groom();
        groom.sweep(LONG_SIDE, new Dressing(600, 23, 17, 14, 2.9f));
        groom.sweep(SHORT_SIDE, new Dressing(540, 19, 15, 13, 2.6f));
        groom.sweep(NAPE, new Dressing(360, 6, 18, 5, 0));
        groom.coil(400);
        return groom.strands.build();
    }

    private void sweep(Comb comb, Dressing dressing) {
        long key = random.nextLong();
        for (int strand = 0; strand < dressing.strands; strand++) {
            float across = (strand + 0.5f) / dressing.strands;
            int clump = (int) (across * dressing.clumps);
            long clumpKey = Hashing.child(key, clump);
            float offCentre = across * dressing.clumps - clump - 0.5f;
            Layer layer = Layer.of(strand, across);
            float depth = mix(layer.lowest, layer.highest, random.nextFloat());
            float ridge = mix(0.86f, 1.05f, Hashing.unit(clumpKey, 0)) - 0.6f * offCentre * offCentre;
            float edge = mix(0.5f, 1, smoothstep(0, 0.2f, across));
            Lock lock = new Lock(
                    comb.curve(across),
                    comb.curve(across + 0.01f),
                    0.001f + layer.rootSpread * 20 / dressing.points * Curves.square(random.nextFloat()),
                    dressing.volume * depth * ridge * edge,
                    dressing.waves,
                    2.5f * across - 0.9f + 0.35f * Hashing.unit(clumpKey, 1),
                    layer.drift * (2 * random.nextFloat() - 1),
                    -2.5f * offCentre * depth);
            float shade = layer.shade * mix(0.75f, 1, Hashing.unit(clumpKey, 2)) * mix(0.6f, 1, random.nextFloat());
            strands.add(dressing.points, layer.width, shade, share -> Bust.placed(lock.at(share, scalp)));
        }
    }

    /** Locks that rise from the scalp, wind over a ring, and tuck into its middle. */
    private void coil(int count) {
        Vec3 seat = scalp.above(CHIGNON, 0);
        for (int strand = 0; strand < count; strand++) {
            float around = CHIGNON_LOCKS * (strand + random.nextFloat()) / count;
            float offCentre = around % 1 - 0.5f;
            float thickness = 21 * mix(0.85f, 1, random.nextFloat()) * (1 - 0.6f * offCentre * offCentre);
            strands.add(13, 0.001f, mix(0.6f, 1, random.nextFloat()), share -> {
                float turn = TAU * (around / CHIGNON_LOCKS + 0.42f * share);
                float over = mix(-1.5f, 2.9f, share);
                float radius = 23 + thickness * (float) Math.cos(over);
                Vector3f offset = new Vector3f(
                                1.1f * radius * (float) Math.cos(turn),
                                radius * (float) Math.sin(turn),
                                -22 - 1.1f * thickness * (float) Math.sin(over))
                        .rotateX(-0.38f);
                Vec3 point = seat.plus(Vec3.of(offset));
                return Bust.placed(share == 0 ? scalp.above(point, 0) : point);
            });
        }
    }
}
