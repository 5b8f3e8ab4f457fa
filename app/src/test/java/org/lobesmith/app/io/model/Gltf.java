package org.lobesmith.app.io.model;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.lobesmith.app.io.AtomicFile;

/** Writes glTF files for tests. Accessors 0, 1 and 2 are one triangle's positions, normals and UVs. */
public final class Gltf {
    public static final String TRIANGLE = "'attributes': {'POSITION': 0, 'NORMAL': 1, 'TEXCOORD_0': 2}";

    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();

    public Gltf() {
        floats("VEC3", 3, 0, 0, 0, 1, 0, 0, 0, 1, 0);
        floats("VEC3", 3, 0, 0, 1, 0, 0, 1, 0, 0, 1);
        floats("VEC2", 3, 0, 0, 1, 0, 0, 1);
    }

    /** One triangle for each material. JSON here and below has ' for its quotes. */
    public static Path withMaterials(Path file, String more, String... materials) {
        List<String> primitives = new ArrayList<>();
        for (int at = 0; at < materials.length; at++) {
            primitives.add("{" + TRIANGLE + ", 'material': " + at + "}");
        }
        return new Gltf()
                .write(
                        file,
                        more + "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': " + primitives + "}], 'materials': "
                                + List.of(materials));
    }

    /** The members for one embedded texture, ending in a comma. */
    public static String texture(byte[] png) {
        return "'textures': [{'source': 0}], 'images': [{'uri': 'data:image/png;base64,"
                + Base64.getEncoder().encodeToString(png) + "'}], ";
    }

    Gltf floats(String type, int count, float... values) {
        return accessor(
                "'bufferView': " + view(values) + ", 'componentType': 5126, 'type': '" + type + "', 'count': " + count);
    }

    Gltf bytes(String type, int count, boolean normalized, int... values) {
        byte[] bytes = new byte[values.length];
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (byte) values[at];
        }
        return accessor("'bufferView': " + view(bytes) + ", 'componentType': 5121, 'normalized': " + normalized
                + ", 'type': '" + type + "', 'count': " + count);
    }

    Gltf accessor(String members) {
        accessors.add("{" + members + "}");
        return this;
    }

    int view(float... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return view(bytes.array());
    }

    int view(byte[] bytes) {
        views.add("{'buffer': 0, 'byteOffset': " + buffer.size() + ", 'byteLength': " + bytes.length + "}");
        buffer.writeBytes(bytes);
        buffer.writeBytes(new byte[-bytes.length & 3]);
        return views.size() - 1;
    }

    /** Writes the file, with its buffer beside it in "the data.bin". Node 0 is the root. */
    Path write(Path file, String members) {
        AtomicFile.write(file.resolveSibling("the data.bin"), buffer.toByteArray());
        String json = "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}],\n" + members
                + ",\n'accessors': " + accessors + ", 'bufferViews': " + views
                + ",\n'buffers': [{'uri': 'the%20data.bin', 'byteLength': " + buffer.size() + "}]}";
        AtomicFile.write(file, json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
        return file;
    }
}
