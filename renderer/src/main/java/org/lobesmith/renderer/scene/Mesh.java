package org.lobesmith.renderer.scene;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Indexed triangles, anticlockwise from the front. The arrays are shared, not copied: never change them. */
public final class Mesh implements Geometry {
    private final float[] positions;
    private final float[] normals;
    private final float @Nullable [] uvs;
    private final float @Nullable [] colours;
    private final int[] indices;
    private final Box bounds;

    /**
     * Wraps vertex arrays.
     *
     * @param positions XYZ per vertex
     * @param normals XYZ per vertex
     * @param uvs UV per vertex; (0, 0) is the top left of a map, as in glTF
     * @param colours linear RGBA per vertex
     */
    public Mesh(float[] positions, float[] normals, float @Nullable [] uvs, float @Nullable [] colours, int[] indices) {
        int vertices = positions.length / 3;
        if (indices.length == 0
                || indices.length % 3 != 0
                || normals.length != positions.length
                || (uvs != null && uvs.length != 2 * vertices)
                || (colours != null && colours.length != 4 * vertices)) {
            throw new IllegalArgumentException("a mesh needs whole triangles, and each attribute for every vertex");
        }
        for (int index : indices) {
            Objects.checkIndex(index, vertices);
        }
        this.positions = positions;
        this.normals = normals;
        this.uvs = uvs;
        this.colours = colours;
        this.indices = indices;
        this.bounds = Box.around(positions);
    }

    public float[] positions() {
        return positions;
    }

    public float[] normals() {
        return normals;
    }

    public float @Nullable [] uvs() {
        return uvs;
    }

    public float @Nullable [] colours() {
        return colours;
    }

    public int[] indices() {
        return indices;
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    @Override
    public Box bounds() {
        return bounds;
    }
}
