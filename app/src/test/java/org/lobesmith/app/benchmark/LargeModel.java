package org.lobesmith.app.benchmark;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import org.lobesmith.app.io.image.ImageEncoder;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.scene.Vec3;

/** A glTF of 2 million triangles with three 4K maps. */
final class LargeModel {
    private static final int GRID = 1000;
    private static final int TEXTURE_SIDE = 4096;

    private LargeModel() {}

    /** A rippled sheet with positions, normals and UVs interleaved, and noisy textures. */
    static Path writeInto(Path folder) throws IOException {
        int vertices = (GRID + 1) * (GRID + 1);
        int indices = 6 * GRID * GRID;
        ByteBuffer data = ByteBuffer.allocate(32 * vertices + 4 * indices).order(ByteOrder.LITTLE_ENDIAN);
        for (int vertex = 0; vertex < vertices; vertex++) {
            int row = vertex / (GRID + 1);
            float u = (float) (vertex % (GRID + 1)) / GRID;
            float v = (float) row / GRID;
            float slope = (float) Math.cos(40 * u * v) * 40 / 99;
            Vec3 n = new Vec3(-slope * v, -slope * u, 1).normalized();
            for (float value : new float[] {u, v, (float) Math.sin(40 * u * v) / 99, n.x(), n.y(), n.z(), u, v}) {
                data.putFloat(value);
            }
        }
        for (int quad = 0; quad < GRID * GRID; quad++) {
            for (int offset : new int[] {0, 1, GRID + 1, 1, GRID + 2, GRID + 1}) {
                data.putInt(quad + quad / GRID + offset);
            }
        }
        Files.write(folder.resolve("sheet.bin"), data.array());
        byte[] rgba = new byte[4 * TEXTURE_SIDE * TEXTURE_SIDE];
        Random noise = new Random(1);
        for (int at = 0; at < rgba.length; at++) {
            rgba[at] = (byte) (at / 99_999 + noise.nextInt(4));
        }
        byte[] png = ImageEncoder.png(new ByteImage(TEXTURE_SIDE, TEXTURE_SIDE, rgba), ImageEncoder.Channels.RGB);
        for (int texture = 0; texture < 3; texture++) {
            Files.write(folder.resolve(texture + ".png"), png);
        }
        String json = String.format(Locale.ROOT, """
                {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                 "meshes": [{"primitives": [
                   {"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}, "indices": 3, "material": 0}]}],
                 "materials": [{"normalTexture": {"index": 0}, "pbrMetallicRoughness":
                   {"baseColorTexture": {"index": 1}, "metallicRoughnessTexture": {"index": 2}}}],
                 "textures": [{"source": 0}, {"source": 1}, {"source": 2}],
                 "images": [{"uri": "0.png"}, {"uri": "1.png"}, {"uri": "2.png"}],
                 "accessors": [
                   {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": %1$d},
                   {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": %1$d, "byteOffset": 12},
                   {"bufferView": 0, "componentType": 5126, "type": "VEC2", "count": %1$d, "byteOffset": 24},
                   {"bufferView": 1, "componentType": 5125, "type": "SCALAR", "count": %2$d}],
                 "bufferViews": [{"buffer": 0, "byteLength": %3$d, "byteStride": 32},
                   {"buffer": 0, "byteOffset": %3$d, "byteLength": %4$d}],
                 "buffers": [{"uri": "sheet.bin", "byteLength": %5$d}]}
                """, vertices, indices, 32 * vertices, 4 * indices, data.capacity());
        return Files.writeString(folder.resolve("sheet.gltf"), json);
    }
}
