package org.lobesmith.app.io.model.assimp;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.joml.Matrix3f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A mesh's arrays while it is being prepared. An attribute that it lacks is an empty array. */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record Triangles(float[] positions, float[] normals, float[] uvs, float[] colours, int[] indices)
        implements Serializable {
    static final float[] ABSENT = {};

    int vertexCount() {
        return positions.length / 3;
    }

    Triangles withNormals(float[] changed) {
        return new Triangles(positions, changed, uvs, colours, indices);
    }

    /** A mesh whose vertex {@code n} is this one's {@code sources[n]}. */
    Triangles select(int[] sources, int[] newIndices) {
        return new Triangles(
                select(positions, 3, sources),
                select(normals, 3, sources),
                select(uvs, 2, sources),
                select(colours, 4, sources),
                newIndices);
    }

    /** Moves each vertex by its own matrix. Where they mirror, the winding is reversed to keep the front outside. */
    Triangles transformed(IntFunction<Matrix4fc> matrixOf) {
        float[] movedPositions = new float[positions.length];
        float[] movedNormals = new float[normals.length];
        Matrix3f normalMatrix = new Matrix3f();
        Vector3f vector = new Vector3f();
        for (int at = 0; at < positions.length; at += 3) {
            Matrix4fc matrix = matrixOf.apply(at / 3);
            store(matrix.transformPosition(load(positions, at, vector)), movedPositions, at);
            // Cofactors, unlike the inverse, exist for a matrix that flattens.
            load(normals, at, vector).mul(matrix.cofactor3x3(normalMatrix));
            store(unit(matrix.determinant3x3() < 0 ? vector.negate() : vector), movedNormals, at);
        }
        int[] wound = indices.clone();
        for (int at = 0; at < wound.length; at += 3) {
            if (matrixOf.apply(indices[at]).determinant3x3() < 0) {
                wound[at + 1] = indices[at + 2];
                wound[at + 2] = indices[at + 1];
            }
        }
        return new Triangles(movedPositions, movedNormals, uvs, colours, wound);
    }

    /** One mesh of several. Where only some have UVs or colours, the others get zero and white. */
    static Triangles join(List<Triangles> pieces) {
        if (pieces.size() == 1) {
            return pieces.get(0);
        }
        int[] indices =
                new int[pieces.stream().mapToInt(piece -> piece.indices.length).sum()];
        int at = 0;
        int firstVertex = 0;
        for (Triangles piece : pieces) {
            for (int index : piece.indices) {
                indices[at++] = firstVertex + index;
            }
            firstVertex += piece.vertexCount();
        }
        return new Triangles(
                join(pieces, Triangles::positions, 3, 0),
                join(pieces, Triangles::normals, 3, 0),
                join(pieces, Triangles::uvs, 2, 0),
                join(pieces, Triangles::colours, 4, 1),
                indices);
    }

    /** An attribute as the renderer takes it: null if it is absent. */
    public static float @Nullable [] ifAny(float[] attribute) {
        return attribute.length == 0 ? null : attribute;
    }

    static Vector3f load(float[] from, int at, Vector3f into) {
        return into.set(from[at], from[at + 1], from[at + 2]);
    }

    static void store(Vector3f vector, float[] into, int at) {
        into[at] = vector.x;
        into[at + 1] = vector.y;
        into[at + 2] = vector.z;
    }

    /** Normalises in place, in doubles so that tiny vectors survive; one with no direction points up. */
    static Vector3f unit(Vector3f v) {
        double length = Math.sqrt((double) v.x * v.x + (double) v.y * v.y + (double) v.z * v.z);
        return length > 0 && Double.isFinite(length) ? v.set(v.x / length, v.y / length, v.z / length) : v.set(0, 1, 0);
    }

    private static float[] select(float[] attribute, int width, int[] sources) {
        if (attribute.length == 0) {
            return ABSENT;
        }
        float[] selected = new float[width * sources.length];
        for (int vertex = 0; vertex < sources.length; vertex++) {
            System.arraycopy(attribute, width * sources[vertex], selected, width * vertex, width);
        }
        return selected;
    }

    private static float[] join(
            List<Triangles> pieces, Function<Triangles, float[]> attribute, int width, float filler) {
        if (pieces.stream().allMatch(piece -> attribute.apply(piece).length == 0)) {
            return ABSENT;
        }
        float[] joined = new float
                [width * pieces.stream().mapToInt(Triangles::vertexCount).sum()];
        Arrays.fill(joined, filler);
        int at = 0;
        for (Triangles piece : pieces) {
            float[] values = attribute.apply(piece);
            System.arraycopy(values, 0, joined, at, values.length);
            at += width * piece.vertexCount();
        }
        return joined;
    }
}
