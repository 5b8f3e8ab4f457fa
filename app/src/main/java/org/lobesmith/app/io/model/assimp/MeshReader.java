package org.lobesmith.app.io.model.assimp;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.image.Srgb;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.StructBuffer;

/** Copies a triangulated Assimp mesh into arrays, in its own space and with its own vertices. */
final class MeshReader {
    private MeshReader() {}

    /** Leaves out points, lines and triangles with a corner that is not a number. Unusable normals are absent. */
    static Triangles read(AIMesh mesh, UvMapping mapping, Format format) {
        float[] positions = floats(mesh.mVertices(), 3);
        int[] indices = indices(mesh, positions);
        // STL holds only a normal for each face, which would show every facet.
        float[] normals = format == Format.STL ? Triangles.ABSENT : floats(mesh.mNormals(), 3);
        return new Triangles(
                positions,
                usable(normals, indices) ? normals : Triangles.ABSENT,
                uvs(mesh, mapping),
                colours(mesh.mColors(0), format),
                indices);
    }

    private static int[] indices(AIMesh mesh, float[] positions) {
        IntStream.Builder indices = IntStream.builder();
        Vector3f point = new Vector3f();
        for (AIFace.Buffer faces = mesh.mFaces(); faces.hasRemaining(); faces.position(faces.position() + 1)) {
            if (faces.mNumIndices() != 3) {
                continue;
            }
            IntBuffer corners = faces.mIndices();
            boolean finite = true;
            for (int corner = 0; corner < 3; corner++) {
                int vertex = corners.get(corner);
                if (vertex < 0 || vertex >= mesh.mNumVertices()) {
                    throw new Refusal(
                            "face " + (faces.position() + 1) + ": it uses vertex " + Integer.toUnsignedString(vertex)
                                    + " of " + mesh.mNumVertices() + ", so the file is damaged or cut short");
                }
                finite &= Triangles.load(positions, 3 * vertex, point).isFinite();
            }
            if (finite) {
                indices.add(corners.get(0)).add(corners.get(1)).add(corners.get(2));
            }
        }
        return indices.build().toArray();
    }

    /** Exporters leave a few zero normals on slivers; more than that, and the normals are not to be trusted. */
    private static boolean usable(float[] normals, int[] indices) {
        Vector3f normal = new Vector3f();
        return normals.length > 0
                && Arrays.stream(indices)
                                .filter(vertex -> !(Triangles.load(normals, 3 * vertex, normal)
                                                .lengthSquared()
                                        > 0))
                                .count()
                        <= indices.length / 1000;
    }

    private static float[] uvs(AIMesh mesh, UvMapping mapping) {
        AIVector3D.Buffer chosen = mesh.mTextureCoords(mapping.set());
        float[] uvws = floats(chosen == null ? mesh.mTextureCoords(0) : chosen, 3);
        float[] uvs = new float[uvws.length / 3 * 2];
        Vector2f uv = new Vector2f();
        for (int vertex = 0; vertex < uvs.length / 2; vertex++) {
            if (mapping.transform()
                    .transformPosition(uvws[3 * vertex], uvws[3 * vertex + 1], uv)
                    .isFinite()) {
                uvs[2 * vertex] = uv.x;
                uvs[2 * vertex + 1] = uv.y;
            }
        }
        return uvs;
    }

    /** Only glTF's vertex colours are linear; the other formats hold what a screen shows. */
    private static float[] colours(AIColor4D.@Nullable Buffer source, Format format) {
        float[] colours = floats(source, 4);
        // Assimp leaves alpha at 0 where the file has only RGB.
        boolean hasAlpha = IntStream.range(0, colours.length / 4).anyMatch(vertex -> colours[4 * vertex + 3] > 0);
        float[] byteToLinear = new float[256];
        for (int level = 0; level < byteToLinear.length; level++) {
            byteToLinear[level] = Srgb.toLinear(level / 255f);
        }
        for (int at = 0; at < colours.length; at++) {
            float value = colours[at] > 0 ? Math.min(1, colours[at]) : 0;
            if (at % 4 == 3) {
                colours[at] = hasAlpha ? value : 1;
            } else {
                colours[at] = format == Format.GLTF ? value : byteToLinear[Math.round(255 * value)];
            }
        }
        return colours;
    }

    private static float[] floats(@Nullable StructBuffer<?, ?> source, int width) {
        if (source == null) {
            return Triangles.ABSENT;
        }
        float[] values = new float[width * source.remaining()];
        MemoryUtil.memFloatBuffer(source.address(), values.length).get(values);
        return values;
    }
}
