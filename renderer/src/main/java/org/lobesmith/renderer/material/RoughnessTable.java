package org.lobesmith.renderer.material;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Perceptual roughness by roughness ID. */
public record RoughnessTable(List<Float> values) {
    public static final int SIZE = 64;

    /** Below this a highlight is narrower than the G-buffer's normals can place. */
    public static final float MIN_ROUGHNESS = 0.02f;

    public static final RoughnessTable DEFAULT = new RoughnessTable(
            IntStream.range(0, SIZE).mapToObj(id -> (55 + 15 * id) / 1000f).toList());

    public RoughnessTable {
        values = List.copyOf(values);
        if (values.size() != SIZE || !values.stream().allMatch(r -> r >= MIN_ROUGHNESS && r <= 1)) {
            throw new IllegalArgumentException(
                    "a roughness table holds " + SIZE + " numbers from " + MIN_ROUGHNESS + " to 1");
        }
    }

    public float roughness(int id) {
        return values.get(id);
    }

    public RoughnessTable with(int id, float roughness) {
        List<Float> changed = new ArrayList<>(values);
        changed.set(id, roughness);
        return new RoughnessTable(changed);
    }

    public int nearestId(float roughness) {
        return IntStream.range(0, SIZE)
                .boxed()
                .min(Comparator.comparingDouble(id -> Math.abs(values.get(id) - roughness)))
                .orElseThrow();
    }
}
