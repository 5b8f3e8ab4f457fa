package org.lobesmith.renderer.builtin;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lobesmith.renderer.sampling.Hashing;
import org.lobesmith.renderer.scene.Strands;
import org.lobesmith.renderer.scene.Vec3;

/** Collects curves into one set of strands. */
final class StrandBuilder {
    /** A strand, from its root at 0 to its tip at 1. */
    @FunctionalInterface
    interface Path {
        Vec3 at(float along);
    }

    private record Strand(int points, float width, float shade, Path path) {}

    private final List<Strand> strands = new ArrayList<>();

    /** Adds a strand, whose shade multiplies the slot's albedo. */
    void add(int points, float width, float shade, Path path) {
        strands.add(new Strand(points, width, shade, path));
    }

    Strands build() {
        int total = strands.stream().mapToInt(Strand::points).sum();
        FloatBuffer points = FloatBuffer.allocate(3 * total);
        FloatBuffer widths = FloatBuffer.allocate(total);
        FloatBuffer colours = FloatBuffer.allocate(3 * total);
        for (Strand strand : strands) {
            // Staggered, the corners of neighbouring strands do not line up into creases.
            float stagger = 0.9f * Hashing.unit(1, widths.position()) - 0.45f;
            for (int at = 0; at < strand.points; at++) {
                Vec3 point = strand.path.at(at == 0 ? 0 : Math.min(1, (at + stagger) / (strand.points - 1)));
                points.put(point.x()).put(point.y()).put(point.z());
                // A fine root softens the parting and the hairline.
                widths.put(at == 0 ? strand.width / 10 : strand.width);
                colours.put(strand.shade).put(strand.shade).put(strand.shade);
            }
        }
        return new Strands(
                points.array(),
                widths.array(),
                colours.array(),
                strands.stream().mapToInt(Strand::points).toArray());
    }
}
