package org.lobesmith.app.io.model.assimp;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Makes normals for a mesh that has none: smooth across gentle folds, and hard at creases. */
final class Smoothing {
    /** A corner looks at this many of its neighbours either way, so that the tip of a cone costs no square. */
    private static final int REACH = 64;

    private final Triangles mesh;
    private final float[] faceNormals;
    private final float[] angles;

    private Smoothing(Triangles mesh) {
        this.mesh = mesh;
        this.faceNormals = new float[mesh.indices().length];
        this.angles = new float[mesh.indices().length];
    }

    /** Returns the mesh with a vertex for each corner. Faces weigh by their angle there, so that splits don't show. */
    static Triangles withNormals(Triangles mesh, float creaseDegrees) {
        Smoothing smoothing = new Smoothing(mesh);
        smoothing.measureFaces();
        float[] normals = smoothing.cornerNormals((float) Math.cos(Math.toRadians(creaseDegrees)));
        int[] corners = IntStream.range(0, mesh.indices().length).toArray();
        return mesh.withNormals(Triangles.ABSENT)
                .select(mesh.indices(), corners)
                .withNormals(normals);
    }

    private void measureFaces() {
        Vector3f[] edges = {new Vector3f(), new Vector3f(), new Vector3f()};
        Vector3f scratch = new Vector3f();
        int[] indices = mesh.indices();
        for (int face = 0; face < indices.length; face += 3) {
            for (int side = 0; side < 3; side++) {
                Triangles.load(mesh.positions(), 3 * indices[face + (side + 1) % 3], edges[side])
                        .sub(Triangles.load(mesh.positions(), 3 * indices[face + side], scratch))
                        .normalize();
            }
            // A face with no area keeps a zero normal and no weight.
            if (edges[0].cross(edges[1], scratch).normalize().isFinite() && edges[2].isFinite()) {
                Triangles.store(scratch, faceNormals, face);
                for (int side = 0; side < 3; side++) {
                    angles[face + side] = angle(-edges[side].dot(edges[(side + 2) % 3]));
                }
            }
        }
    }

    private float[] cornerNormals(float creaseCosine) {
        int[] points = Welding.identify(mesh.indices(), mesh.vertexCount(), mesh.positions());
        int[] starts = new int[Arrays.stream(points).max().orElse(0) + 2];
        for (int point : points) {
            starts[point + 1]++;
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        int[] cornersByPoint = new int[points.length];
        int[] next = starts.clone();
        for (int corner = 0; corner < points.length; corner++) {
            cornersByPoint[next[points[corner]]++] = corner;
        }
        float[] normals = new float[3 * points.length];
        Vector3f own = new Vector3f();
        Vector3f other = new Vector3f();
        Vector3f sum = new Vector3f();
        for (int at = 0; at < cornersByPoint.length; at++) {
            int corner = cornersByPoint[at];
            Triangles.load(faceNormals, corner - corner % 3, own);
            sum.zero();
            int end = Math.min(starts[points[corner] + 1], at + REACH);
            for (int near = Math.max(starts[points[corner]], at - REACH); near < end; near++) {
                int neighbour = cornersByPoint[near];
                if (Triangles.load(faceNormals, neighbour - neighbour % 3, other)
                                .dot(own)
                        > creaseCosine) {
                    sum.fma(angles[neighbour], other);
                }
            }
            Triangles.store(Triangles.unit(sum.lengthSquared() > 0 ? sum : own), normals, 3 * corner);
        }
        return normals;
    }

    /** The arc cosine within 0.0001 (Abramowitz and Stegun 4.4.45): {@code Math.acos} would be most of the time. */
    private static float angle(float cosine) {
        float x = Math.min(1, Math.abs(cosine));
        float acute = (float) Math.sqrt(1 - x) * (1.5707288f + x * (-0.2121144f + x * (0.074261f - 0.0187293f * x)));
        return cosine < 0 ? (float) Math.PI - acute : acute;
    }
}
