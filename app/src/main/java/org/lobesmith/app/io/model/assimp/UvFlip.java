package org.lobesmith.app.io.model.assimp;

import java.util.List;

/**
 * Mends glTF files converted from formats whose v runs up, without turning it over. With no texture in the file nobody
 * noticed, but any map assigned later would show upside down. Such UVs give themselves away by all being mirrored.
 */
final class UvFlip {
    /** A model that shares UVs between its halves has half of them mirrored. */
    private static final double MIRRORED_SHARE = 0.9;

    private UvFlip() {}

    /** Changes the UVs in place. */
    static void rightIfUpsideDown(List<Triangles> meshes) {
        double total = 0;
        double mirrored = 0;
        for (Triangles mesh : meshes) {
            for (int corner = 0; mesh.uvs().length > 0 && corner < mesh.indices().length; corner += 3) {
                float area = signedArea(mesh.uvs(), mesh.indices(), corner);
                total += Math.abs(area);
                mirrored += Math.max(0, area);
            }
        }
        if (mirrored > MIRRORED_SHARE * total) {
            for (Triangles mesh : meshes) {
                for (int at = 1; at < mesh.uvs().length; at += 2) {
                    mesh.uvs()[at] = 1 - mesh.uvs()[at];
                }
            }
        }
    }

    /** With v running down, an anticlockwise triangle's is negative. */
    private static float signedArea(float[] uvs, int[] indices, int corner) {
        int a = 2 * indices[corner];
        int b = 2 * indices[corner + 1];
        int c = 2 * indices[corner + 2];
        return (uvs[b] - uvs[a]) * (uvs[c + 1] - uvs[a + 1]) - (uvs[c] - uvs[a]) * (uvs[b + 1] - uvs[a + 1]);
    }
}
