package org.lobesmith.renderer.geometry;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.lobesmith.renderer.sampling.Hashing;
import org.lobesmith.renderer.scene.Strands;

/**
 * Strands as ribbons of two vertices a point, which the vertex shader turns to face the viewer. The strands are
 * shuffled, so that any run of indices is an even sample of the groom.
 */
public final class Ribbons {
    private final FloatBuffer positions;
    private final FloatBuffer outwards;
    private final FloatBuffer tangents;
    private final FloatBuffer uvs;
    private final FloatBuffer colours;
    private final int[] indices;

    public Ribbons(Strands strands) {
        int vertices = 2 * strands.widths().length;
        positions = FloatBuffer.allocate(3 * vertices);
        outwards = FloatBuffer.allocate(3 * vertices);
        tangents = FloatBuffer.allocate(4 * vertices);
        uvs = FloatBuffer.allocate(2 * vertices);
        colours = FloatBuffer.allocate(4 * vertices);
        int[] counts = strands.pointCounts();
        int[] starts = new int[counts.length + 1];
        for (int strand = 0; strand < counts.length; strand++) {
            starts[strand + 1] = starts[strand] + counts[strand];
            for (int point = starts[strand]; point < starts[strand + 1]; point++) {
                addPoint(strands, point, starts[strand], starts[strand + 1] - 1, Hashing.unit(strand, 0));
            }
        }
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, counts.length).boxed().toList());
        Collections.shuffle(order, new Random(1));
        IntStream.Builder triangles = IntStream.builder();
        for (int strand : order) {
            for (int left = 2 * starts[strand]; left < 2 * starts[strand + 1] - 2; left += 2) {
                triangles
                        .add(left)
                        .add(left + 1)
                        .add(left + 2)
                        .add(left + 2)
                        .add(left + 1)
                        .add(left + 3);
            }
        }
        indices = triangles.build().toArray();
    }

    private void addPoint(Strands strands, int point, int root, int tip, float random) {
        Vector3f position = Topology.read(strands.points(), point, new Vector3f());
        Vector3f outward = position.sub(strands.bounds().centre().toJoml(), new Vector3f());
        Vector3f along = Topology.read(strands.points(), Math.min(point + 1, tip), new Vector3f())
                .sub(Topology.read(strands.points(), Math.max(point - 1, root), new Vector3f()));
        float[] given = strands.colours();
        Vector3f colour = given == null ? new Vector3f(1) : Topology.read(given, point, new Vector3f());
        for (int side = -1; side <= 1; side += 2) {
            positions.put(position.x).put(position.y).put(position.z);
            outwards.put(outward.x).put(outward.y).put(outward.z);
            tangents.put(along.x).put(along.y).put(along.z).put(side * strands.widths()[point] / 2);
            uvs.put(random).put((float) (point - root) / Math.max(1, tip - root));
            colours.put(colour.x).put(colour.y).put(colour.z).put(1);
        }
    }

    public float[] positions() {
        return positions.array();
    }

    /** Away from the groom's centre: a normal for the volume, since a strand has none. */
    public float[] outwards() {
        return outwards.array();
    }

    /** XYZ towards the tip, and in W how far the vertex lies to one side. */
    public float[] tangents() {
        return tangents.array();
    }

    /** A random number per strand, and the share of the way to the tip. */
    public float[] uvs() {
        return uvs.array();
    }

    public float[] colours() {
        return colours.array();
    }

    public int[] indices() {
        return indices;
    }
}
