package org.lobesmith.app.document.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.material.WordLayout;

/**
 * Why a table does not fit the 18 bits, and the ways back.
 *
 * @param ways one for each split that merging can reach, shortest first; if locked slots bar them all, the nearest alone
 */
public record Overflow(int lobes, int tints, List<Way> ways) {
    private static final int MERGES_NAMED = 5;

    /** Lobes are compared on a grid this many cells wide. */
    private static final int GRID = 32;

    /**
     * A split, and the closest lobes and tints to merge for it, nearest first.
     *
     * @param spares the next closest, each of which can be made beside any of the others
     */
    public record Way(WordLayout split, List<Merge> merges, List<Merge> spares) {
        /** Its merges, and for each declined one a spare of the same field, while they last. */
        public List<Merge> offered(Set<Merge> declined) {
            List<Merge> offered = new ArrayList<>(merges);
            for (int at = 0; at < offered.size(); at++) {
                Merge merge = offered.get(at);
                if (declined.contains(merge)) {
                    spares.stream()
                            .filter(spare -> spare.field == merge.field && !offered.contains(spare))
                            .findFirst()
                            .ifPresent(offered::add);
                }
            }
            return offered;
        }
    }

    /** Gives the {@code changed} materials one field, the lobe or the tint, of the {@code kept} one. */
    public record Merge(MaterialField field, NamedMaterial kept, List<NamedMaterial> changed) {

        public Project applyTo(Project project) {
            return Materials.edit(project, Materials.names(changed), field.takenFrom(kept));
        }

        @Override
        public String toString() {
            NamedMaterial first = changed.get(0);
            return field == MaterialField.LOBE
                    ? "lobe \"" + first.lobe() + "\" into \"" + kept.lobe() + "\""
                    : "the tint of " + Slots.label(first) + " into that of " + Slots.label(kept);
        }
    }

    static Overflow of(Project project) {
        Map<Painting, List<NamedMaterial>> byLobe =
                group(project, material -> project.resolve(material).lobe());
        Map<Tint, List<NamedMaterial>> byTint =
                group(project, material -> material.surface().tint());
        int lobes = byLobe.size();
        int tints = byTint.size();
        List<Merge> lobeMerges = closest(MaterialField.LOBE, byLobe, Overflow::signature);
        List<Merge> tintMerges = closest(MaterialField.TINT, byTint, Overflow::signature);
        ToIntFunction<WordLayout> extraLobes = split -> Math.max(0, lobes - split.lobeCapacity());
        ToIntFunction<WordLayout> extraTints = split -> Math.max(0, tints - split.tintCapacity());
        ToIntFunction<WordLayout> needed = split -> extraLobes.applyAsInt(split) + extraTints.applyAsInt(split);
        List<Way> all = WordLayout.EXPORTABLE.stream()
                .sorted(Comparator.comparingInt(needed))
                .map(split -> new Way(
                        split,
                        Stream.concat(
                                        lobeMerges.stream().limit(extraLobes.applyAsInt(split)),
                                        tintMerges.stream().limit(extraTints.applyAsInt(split)))
                                .toList(),
                        Stream.concat(
                                        lobeMerges.stream().skip(extraLobes.applyAsInt(split)),
                                        tintMerges.stream().skip(extraTints.applyAsInt(split)))
                                .toList()))
                .toList();
        List<Way> open = all.stream()
                .filter(way -> way.merges.size() == needed.applyAsInt(way.split))
                .toList();
        return new Overflow(lobes, tints, open.isEmpty() ? all.subList(0, 1) : open);
    }

    public WordLayout nearest() {
        return ways.get(0).split;
    }

    /** The merges of the shortest way. */
    public List<Merge> merges() {
        return ways.get(0).merges;
    }

    /** What is wrong, in a sentence. */
    public String cause() {
        return "The table's " + lobes + " lobes and " + tints + " tints do not fit 18 bits; the nearest split holds "
                + nearest().lobeCapacity() + " lobes and " + nearest().tintCapacity() + " tints.";
    }

    /** The cause and the first merges, on one line. */
    public String message() {
        List<Merge> merges = merges();
        if (merges.isEmpty()) {
            return cause() + " Unlock some slots, so that their lobes or tints can be merged.";
        }
        int more = merges.size() - MERGES_NAMED;
        return cause() + " Merge the closest: "
                + merges.stream().limit(MERGES_NAMED).map(Merge::toString).collect(Collectors.joining("; "))
                + (more > 0 ? "; and " + more + " more." : ".");
    }

    private static <T> Map<T, List<NamedMaterial>> group(Project project, Function<NamedMaterial, T> value) {
        return Slots.inOrder(project).stream()
                .collect(Collectors.groupingBy(value, LinkedHashMap::new, Collectors.toList()));
    }

    private record Pair(int kept, int dropped, double distance) {}

    /** Takes pairs nearest first. A value that others merge into stays, so that no material drifts twice. */
    private static <T> List<Merge> closest(
            MaterialField field, Map<T, List<NamedMaterial>> groups, Function<T, float[]> signature) {
        List<List<NamedMaterial>> users = List.copyOf(groups.values());
        List<float[]> points = groups.keySet().stream().map(signature).toList();
        List<Pair> pairs = new ArrayList<>();
        for (int later = 1; later < users.size(); later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                double distance = distance(points.get(earlier), points.get(later));
                pairs.add(new Pair(earlier, later, distance));
                pairs.add(new Pair(later, earlier, distance));
            }
        }
        pairs.sort(Comparator.comparingDouble(Pair::distance)
                .thenComparingInt(pair -> users.get(pair.dropped()).size()));

        Set<Integer> kept = new HashSet<>();
        Set<Integer> dropped = new HashSet<>();
        List<Merge> merges = new ArrayList<>();
        for (Pair pair : pairs) {
            List<NamedMaterial> changed = users.get(pair.dropped());
            if (!dropped.contains(pair.kept())
                    && !kept.contains(pair.dropped())
                    && changed.stream().noneMatch(NamedMaterial::locked)
                    && dropped.add(pair.dropped())) {
                kept.add(pair.kept());
                merges.add(new Merge(field, users.get(pair.kept()).get(0), changed));
            }
        }
        return merges;
    }

    private static double distance(float[] a, float[] b) {
        double sum = 0;
        for (int at = 0; at < a.length; at++) {
            sum += Math.abs(a[at] - b[at]);
        }
        return sum;
    }

    /** Square roots, because the eye tells 0.02 from 0.04 far sooner than 0.92 from 0.94. */
    private static float[] signature(Tint tint) {
        return new float[] {
            (float) Math.sqrt(tint.rgb().r()),
            (float) Math.sqrt(tint.rgb().g()),
            (float) Math.sqrt(tint.rgb().b()),
            3 * (float) Math.sqrt(tint.fromAlbedo())
        };
    }

    /** The energy that falls in each cell of a coarse grid. */
    private static float[] signature(Painting painting) {
        float[] weights = painting.weights();
        float[] cells = new float[3 * GRID * GRID];
        int cellSize = Painting.SIZE / GRID;
        for (int texel = 0; texel < Painting.TEXELS; texel++) {
            int cell = texel / Painting.SIZE / cellSize * GRID + texel % Painting.SIZE / cellSize;
            for (int channel = 0; channel < 3; channel++) {
                cells[3 * cell + channel] += weights[3 * texel + channel];
            }
        }
        return cells;
    }
}
