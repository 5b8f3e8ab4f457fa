package org.lobesmith.app.io.model.assimp;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import org.lobesmith.app.io.Limits;
import org.lobesmith.app.io.model.assimp.Preflight.Trait;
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
    private static final int FLOAT_COMPONENTS = 5126;
    private static final String DRACO = "KHR_draco_mesh_compression";

    private final Set<String> used = new HashSet<>();
    private final Set<String> required = new HashSet<>();
    private final Set<Integer> integerAccessors = new HashSet<>();

    /** The accessors that Assimp takes for floats, whatever they hold. */
    private final Set<Integer> takenForFloats = new HashSet<>();

    private final Set<Integer> weights = new HashSet<>();

    private GltfHeader() {}

    /** Refuses a file that is cut short, too large or unreadable. */
    static Set<Trait> check(ByteBuffer file) {
        GltfHeader header = new GltfHeader();
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), json(file))) {
            do {
                header.note(parser.nextToken(), parser);
            } while (!parser.streamReadContext().inRoot());
        } catch (JacksonException malformed) {
            TokenStreamLocation at = malformed.getLocation();
            String place = at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": ";
            throw new Refusal(place + "the glTF's JSON is damaged or cut short");
        }
        header.checkFeatures();
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        if (header.used.contains(DRACO)) {
            traits.add(Trait.DRACO);
        }
        if (header.weights.stream().anyMatch(header.integerAccessors::contains)) {
            traits.add(Trait.INTEGER_WEIGHTS);
        }
        return traits;
    }

    private void note(JsonToken token, JsonParser parser) {
        TokenStreamContext context = parser.streamReadContext();
        if (token == JsonToken.VALUE_STRING && context.inArray()) {
            switch (String.valueOf(context.getParent().currentName())) {
                case "extensionsUsed" -> used.add(parser.getString());
                case "extensionsRequired" -> required.add(parser.getString());
                default -> {}
            }
        } else if (token == JsonToken.VALUE_NUMBER_INT && context.inObject()) {
            String key = context.currentName();
            TokenStreamContext parent = context.getParent();
            boolean inAccessor =
                    parent.inArray() && "accessors".equals(parent.getParent().currentName());
            if (inAccessor && key.equals("count") && parser.getDoubleValue() > 3.0 * Limits.TRIANGLES) {
                throw Preflight.tooManyTriangles((long) (parser.getDoubleValue() / 3));
            } else if (inAccessor && key.equals("componentType") && parser.getIntValue() != FLOAT_COMPONENTS) {
                integerAccessors.add(parent.getCurrentIndex());
            } else if ("attributes".equals(parent.currentName())
                    && !DRACO.equals(parent.getParent().currentName())) {
                if (key.matches("POSITION|NORMAL|TEXCOORD_\\d+")) {
                    takenForFloats.add(parser.getIntValue());
                } else if (key.startsWith("WEIGHTS_")) {
                    weights.add(parser.getIntValue());
                }
            }
        }
    }

    private void checkFeatures() {
        for (String name : required) {
            if (name.endsWith("_meshopt_compression")) {
                throw new Refusal("meshopt compression (" + name + ") cannot be read; export the model without it");
            }
        }
        if (takenForFloats.stream().anyMatch(integerAccessors::contains)) {
            throw new Refusal(
                    "quantised vertices or UVs (KHR_mesh_quantization) cannot be read; export them as floats");
        } else if (used.contains("EXT_mesh_gpu_instancing")) {
            throw new Refusal("GPU instances (EXT_mesh_gpu_instancing) cannot be read; export them as ordinary nodes");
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
