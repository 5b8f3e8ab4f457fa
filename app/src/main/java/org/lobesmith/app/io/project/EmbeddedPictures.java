package org.lobesmith.app.io.project;

import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.lobesmith.app.document.Strokes;
import org.lobesmith.app.io.json.JsonObject;
import org.lobesmith.app.io.json.JsonValue;
import org.lobesmith.renderer.material.Painting;

/**
 * A painting's floats as one line of text, without loss. Each float's bits become their difference from a prediction,
 * the differences are split into planes by channel and byte, and the planes go through zlib and Base64. An EXR would
 * hold the same, but takes many times longer to compress than a save may.
 */
final class EmbeddedPictures {
    private static final int PLANE = Painting.TEXELS;

    /** The text of each live picture, so that a save compresses only what changed, and rewrites no other line. */
    private static final Map<Object, String> TEXTS = Collections.synchronizedMap(new WeakHashMap<>());

    private EmbeddedPictures() {}

    static Painting readPainting(JsonValue json) {
        return read(json, 3, Painting::of);
    }

    static Strokes readStrokes(JsonValue json) {
        return read(json, 4, Strokes::copyOf);
    }

    static JsonObject.PlainText write(Painting painting) {
        return write(painting, () -> {
            float[] rgb = new float[3 * PLANE];
            painting.rgb().get(rgb);
            return rgb;
        });
    }

    static JsonObject.PlainText write(Strokes strokes) {
        return write(strokes, strokes::toArray);
    }

    private static <T> T read(JsonValue json, int channels, Function<float[], T> constructor) {
        T picture = json.checked(() -> constructor.apply(decode(json.text(), channels)));
        TEXTS.put(picture, json.text());
        return picture;
    }

    /** Encodes outside the map's lock, so that lobes compress side by side. */
    private static JsonObject.PlainText write(Object picture, Supplier<float[]> values) {
        String text = TEXTS.get(picture);
        if (text == null) {
            text = encode(values.get());
            TEXTS.put(picture, text);
        }
        return new JsonObject.PlainText(text);
    }

    static String encode(float[] values) {
        int channels = values.length / PLANE;
        byte[] planes = new byte[Float.BYTES * values.length];
        int previous = 0;
        for (int texel = 0; texel < PLANE; texel++) {
            int predicted = previous;
            previous = Float.floatToRawIntBits(values[channels * texel]);
            for (int channel = 0; channel < channels; channel++) {
                int bits = Float.floatToRawIntBits(values[channels * texel + channel]);
                int difference = bits - predicted;
                predicted = bits;
                for (int part = 0; part < Float.BYTES; part++) {
                    planes[(Float.BYTES * channel + part) * PLANE + texel] = (byte) (difference >> (8 * part));
                }
            }
        }
        return Base64.getEncoder().encodeToString(deflate(planes));
    }

    /** Throws an {@link IllegalArgumentException} if the text is damaged. */
    static float[] decode(String text, int channels) {
        byte[] planes = inflate(text, Float.BYTES * channels * PLANE);
        float[] values = new float[channels * PLANE];
        int previous = 0;
        for (int texel = 0; texel < PLANE; texel++) {
            int bits = previous;
            for (int channel = 0; channel < channels; channel++) {
                for (int part = 0; part < Float.BYTES; part++) {
                    bits += Byte.toUnsignedInt(planes[(Float.BYTES * channel + part) * PLANE + texel]) << (8 * part);
                }
                values[channels * texel + channel] = Float.intBitsToFloat(bits);
                previous = channel == 0 ? bits : previous;
            }
        }
        return values;
    }

    private static byte[] deflate(byte[] planes) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byte[] buffer = new byte[2 * PLANE];
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            for (int start = 0; start < planes.length; start += PLANE) {
                deflater.setLevel(isNoise(planes, start) ? Deflater.NO_COMPRESSION : Deflater.BEST_SPEED);
                out.write(buffer, 0, deflater.deflate(buffer)); // applies the level, before the plane arrives
                deflater.setInput(planes, start, PLANE);
                while (!deflater.needsInput()) {
                    out.write(buffer, 0, deflater.deflate(buffer));
                }
            }
            deflater.finish();
            while (!deflater.finished()) {
                out.write(buffer, 0, deflater.deflate(buffer));
            }
            return out.toByteArray();
        } finally {
            deflater.end();
        }
    }

    /** The low bytes of smooth floats hardly ever repeat, and zlib is at its slowest finding that out. */
    private static boolean isNoise(byte[] planes, int start) {
        int repeats = 0;
        for (int at = start + 1; at < start + PLANE; at++) {
            repeats += planes[at] == planes[at - 1] ? 1 : 0;
        }
        return repeats < PLANE / 3;
    }

    private static byte[] inflate(String text, int size) {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(Base64.getDecoder().decode(text));
            // The spare byte lets zlib run on to its checksum.
            byte[] planes = new byte[size + 1];
            if (inflater.inflate(planes) != size || !inflater.finished()) {
                throw new DataFormatException("wrong length");
            }
            return planes;
        } catch (DataFormatException | IllegalArgumentException damage) {
            throw new IllegalArgumentException("the embedded picture is damaged (" + damage.getMessage() + ")", damage);
        } finally {
            inflater.end();
        }
    }
}
