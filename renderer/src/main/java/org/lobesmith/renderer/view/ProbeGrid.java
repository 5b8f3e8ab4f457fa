package org.lobesmith.renderer.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Vec3;

/**
 * A box of light probes, one at the centre of each cell. In the probe texture its z slices lie side by side, from
 * {@code firstRow} down.
 */
public record ProbeGrid(Box box, int columns, int rows, int slices, int firstRow) {
    public static final int MAX_GRIDS = 8;

    private static final int MAX_PER_AXIS = 64;

    /** Covers the boxes with a few grids of at least {@code probes} probes each. */
    public static List<ProbeGrid> covering(List<Box> boxes, int probes) {
        List<List<Box>> groups = new ArrayList<>();
        Deque<List<Box>> pending = new ArrayDeque<>(List.of(boxes));
        while (!pending.isEmpty()) {
            List<Box> group = pending.removeFirst();
            if (group.size() > 1 && groups.size() + pending.size() + 2 <= MAX_GRIDS) {
                pending.addAll(halves(group));
            } else {
                groups.add(group);
            }
        }
        List<ProbeGrid> grids = new ArrayList<>();
        int row = 0;
        for (List<Box> group : groups) {
            ProbeGrid grid = filling(union(group), probes, row);
            grids.add(grid);
            row += grid.rows;
        }
        return List.copyOf(grids);
    }

    /** The finest grid that holds the whole box. */
    public static int indexFor(List<ProbeGrid> grids, Box box) {
        return IntStream.range(0, grids.size())
                .boxed()
                .filter(index -> grids.get(index).box.union(box).equals(grids.get(index).box))
                .min(Comparator.comparingDouble(index -> grids.get(index).box.radius()))
                .orElseThrow();
    }

    public Vec3 counts() {
        return new Vec3(columns, rows, slices);
    }

    public Vec3 cell() {
        Vec3 size = box.size();
        return new Vec3(size.x() / columns, size.y() / rows, size.z() / slices);
    }

    private static Box union(List<Box> boxes) {
        return boxes.stream().reduce(Box::union).orElseThrow();
    }

    /** Splits along the axis that the centres spread over most. */
    private static List<List<Box>> halves(List<Box> group) {
        Vector3f spread = union(group.stream()
                        .map(box -> new Box(box.centre(), box.centre()))
                        .toList())
                .size()
                .toJoml();
        int axis = spread.maxComponent();
        List<Box> sorted = group.stream()
                .sorted(Comparator.comparingDouble(box -> box.centre().toJoml().get(axis)))
                .toList();
        return List.of(sorted.subList(0, sorted.size() / 2), sorted.subList(sorted.size() / 2, sorted.size()));
    }

    private static ProbeGrid filling(Box wanted, int probes, int firstRow) {
        // A flat sheet still needs cells with some thickness.
        Box box = wanted.grown(Math.max(0.005f * wanted.longestSide(), 1e-6f));
        Vector3f size = box.size().toJoml();
        int[] counts = {2, 2, 2};
        while (counts[0] * counts[1] * counts[2] < probes) {
            int coarsest = IntStream.range(0, 3)
                    .boxed()
                    .filter(axis -> counts[axis] < MAX_PER_AXIS)
                    .max(Comparator.comparingDouble(axis -> size.get(axis) / counts[axis]))
                    .orElseThrow();
            counts[coarsest]++;
        }
        return new ProbeGrid(box, counts[0], counts[1], counts[2], firstRow);
    }
}
