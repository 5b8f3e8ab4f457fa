package org.lobesmith.app.export.atlas;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.MaterialTable;

/** Writes the self-check shader, with the texels of this atlas that each wrong import setting would change most. */
final class SelfCheck {
    private static final int PROBES_PER_TABLE = 16;
    private static final int CHECKSUM_FACTOR = 251;
    private static final int CHECKSUM_MODULUS = 1_000_003;

    /** A larger table is searched at every few texels: it holds many lobes, so good probes abound. */
    private static final int TEXELS_SEARCHED = 1 << 19;

    private record Probe(int x, int y, Rgb value) {}

    private SelfCheck() {}

    static String glsl(Atlas atlas) {
        List<Probe> probes = atlas.tables().stream()
                .flatMap(texels -> probes(texels.image()).stream())
                .toList();
        int checksum = IntStream.range(0, MaterialTable.SLOTS)
                .map(atlas.packed()::word)
                .reduce(0, (sum, word) -> (sum * CHECKSUM_FACTOR + word) % CHECKSUM_MODULUS);
        String separator = ",\n        ";
        return Template.read("shaders/check.glsl")
                .with("probesPerTable", PROBES_PER_TABLE)
                .with("probeCount", probes.size())
                .with("probeTexels", probes.stream().map(SelfCheck::texel).collect(joining(separator)))
                .with("probeValues", probes.stream().map(SelfCheck::value).collect(joining(separator)))
                .with("checksumFactor", CHECKSUM_FACTOR)
                .with("checksumModulus", CHECKSUM_MODULUS)
                .with("checksum", checksum)
                .with(
                        "tableChecks",
                        atlas.tables().stream().map(SelfCheck::call).collect(joining("\n")))
                .text();
    }

    private static List<Probe> probes(FloatImage image) {
        int width = image.width();
        int height = image.height();
        float[] rgba = image.rgba();
        int count = width * height;
        int step = (count / TEXELS_SEARCHED) | 1; // odd, so that it passes through every column
        int[] searched = IntStream.iterate(0, at -> at < count, at -> at + step).toArray();
        List<Integer> texels = new ArrayList<>();
        texels.add(best(searched, at -> at % width == width - 1 ? -1 : distance(rgba, at, at + 1)));
        texels.add(best(searched, at -> distance(rgba, at, (height - 1 - at / width) * width + at % width)));
        for (int channel = 0; channel < 3; channel++) {
            int first = channel;
            int second = (channel + 1) % 3;
            texels.add(best(searched, at -> Math.abs(rgba[4 * at + first] - rgba[4 * at + second])));
        }
        // An sRGB decode moves 0.5 furthest.
        texels.add(best(searched, at -> -Math.min(Math.abs(rgba[4 * at] - 0.5), Math.abs(rgba[4 * at + 1] - 0.5))));

        // The rest look for compression, all over the part of the table that is in use.
        int[] used = IntStream.of(searched)
                .filter(at -> at == 0 || rgba[4 * at] + rgba[4 * at + 1] + rgba[4 * at + 2] > 0)
                .toArray();
        Random random = new Random(1);
        while (texels.size() < PROBES_PER_TABLE) {
            texels.add(used[random.nextInt(used.length)]);
        }
        return texels.stream()
                .map(at -> new Probe(at % width, at / width, image.rgb(at % width, at / width)))
                .toList();
    }

    private static int best(int[] texels, IntToDoubleFunction score) {
        int best = 0;
        double highest = Double.NEGATIVE_INFINITY;
        for (int at : texels) {
            double value = score.applyAsDouble(at);
            if (value > highest) {
                highest = value;
                best = at;
            }
        }
        return best;
    }

    private static float distance(float[] rgba, int a, int b) {
        return Math.abs(rgba[4 * a] - rgba[4 * b])
                + Math.abs(rgba[4 * a + 1] - rgba[4 * b + 1])
                + Math.abs(rgba[4 * a + 2] - rgba[4 * b + 2]);
    }

    private static String texel(Probe probe) {
        return "ivec2(" + probe.x() + ", " + probe.y() + ")";
    }

    private static String value(Probe probe) {
        return Stream.of(probe.value().r(), probe.value().g(), probe.value().b())
                .map(Literals::code)
                .collect(joining(", ", "vec3(", ")"));
    }

    @SuppressWarnings("EnumOrdinal") // the tables' order is their number
    private static String call(Texels texels) {
        Table table = texels.table();
        return String.format(
                Locale.ROOT,
                "    if (table == %d) faults = lobesmithTableFaults(%s, table, ivec2(%d, %d), %s, %b);",
                table.ordinal(),
                table.uniform(),
                texels.image().width(),
                texels.image().height(),
                Literals.code(texels.tolerance()),
                table.bilinear());
    }
}
