package org.lobesmith.app.io.model.assimp;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashSet;
import java.util.Set;
import org.lobesmith.app.io.Limits;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;

/** Looks through a glTF file's JSON for what Assimp would read wrongly without a word. */
final class GltfHeader {
    private static final int GLB_MAGIC = 0x46546c67;
    private static final int GLB_HEADER_BYTES = 20;

    private GltfHeader() {}

    /** Refuses a file that is cut short, too large or unreadable, and returns the extensions that it uses. */
    static Set<String> check(ByteBuffer file) {
        Set<String> extensions = new HashSet<>();
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), json(file))) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                TokenStreamContext context = parser.streamReadContext();
                if (token == JsonToken.VALUE_STRING && context.inArray()) {
                    String list = String.valueOf(context.getParent().currentName());
                    if (list.equals("extensionsUsed") || list.equals("extensionsRequired")) {
                        extensions.add(parser.getString());
                        checkExtension(parser.getString(), list.equals("extensionsRequired"));
                    }
                } else if (token == JsonToken.VALUE_NUMBER_INT
                        && "count".equals(context.currentName())
                        && context.pathAsPointer().toString().startsWith("/accessors/")
                        && parser.getDoubleValue() > 3.0 * Limits.TRIANGLES) {
                    throw Preflight.tooManyTriangles((long) (parser.getDoubleValue() / 3));
                } else if (token.isStructEnd() && context.inRoot()) {
                    break;
                }
            }
        } catch (JacksonException malformed) {
            TokenStreamLocation at = malformed.getLocation();
            String place = at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": ";
            throw new Refusal(place + "the glTF's JSON is damaged or cut short");
        }
        return extensions;
    }

    private static void checkExtension(String name, boolean required) {
        if (required && name.endsWith("_meshopt_compression")) {
            throw new Refusal("meshopt compression (" + name + ") cannot be read; export the model without it");
        } else if (name.equals("KHR_mesh_quantization")) {
            throw new Refusal("quantised vertices (" + name + ") cannot be read; export the model without them");
        } else if (name.equals("EXT_mesh_gpu_instancing")) {
            throw new Refusal("GPU instances (" + name + ") cannot be read; export them as ordinary nodes");
        }
    }

    private static byte[] json(ByteBuffer file) {
        ByteBuffer text = file.slice().order(ByteOrder.LITTLE_ENDIAN);
        if (text.limit() >= GLB_HEADER_BYTES && text.getInt(0) == GLB_MAGIC) {
            long jsonEnd = GLB_HEADER_BYTES + Integer.toUnsignedLong(text.getInt(12));
            long end = Math.max(jsonEnd, Integer.toUnsignedLong(text.getInt(8)));
            if (end > text.limit()) {
                throw Preflight.cutShort(file, "its header promises " + end + " bytes");
            }
            text.position(GLB_HEADER_BYTES).limit((int) jsonEnd);
        }
        byte[] json = new byte[text.remaining()];
        text.get(json);
        return json;
    }
}
