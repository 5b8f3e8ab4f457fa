package org.lobesmith.app.io.model.assimp;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryStack;

/** The properties of an Assimp material, or of its first texture of one type. */
record MaterialKeys(AIMaterial material, int textureType) {
    static MaterialKeys of(AIMaterial material) {
        return new MaterialKeys(material, Assimp.aiTextureType_NONE);
    }

    /** Old exporters write names in other encodings, which LWJGL's own decoder turns into text that cannot be saved. */
    static String decode(AIString text) {
        return StandardCharsets.UTF_8.decode(text.data()).toString();
    }

    MaterialKeys texture(int type) {
        return new MaterialKeys(material, type);
    }

    Optional<String> text(String key) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            AIString text = AIString.calloc(stack);
            return Assimp.aiGetMaterialString(material, key, textureType, 0, text) == Assimp.aiReturn_SUCCESS
                    ? Optional.of(decode(text)).filter(value -> !value.isBlank())
                    : Optional.empty();
        }
    }

    Optional<Float> number(String key) {
        return numbers(key, 1).map(values -> values[0]);
    }

    /** The value of one of Assimp's enums. */
    int code(String key, int otherwise) {
        int[] found = {otherwise};
        Assimp.aiGetMaterialIntegerArray(material, key, textureType, 0, found, new int[] {1});
        return found[0];
    }

    /** Empty unless the property has at least that many numbers, all finite. */
    Optional<float[]> numbers(String key, int count) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            FloatBuffer found = stack.callocFloat(count);
            IntBuffer size = stack.ints(count);
            boolean whole = Assimp.aiGetMaterialFloatArray(material, key, textureType, 0, found, size)
                            == Assimp.aiReturn_SUCCESS
                    && size.get(0) == count;
            float[] values = new float[count];
            for (int at = 0; at < count; at++) {
                values[at] = found.get(at);
                whole &= Float.isFinite(values[at]);
            }
            return whole ? Optional.of(values) : Optional.empty();
        }
    }
}
