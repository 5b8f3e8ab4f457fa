package org.lobesmith.app.io.json;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.io.Limits;
import tools.jackson.core.JsonToken;

/** A value that was read. Asking it for the wrong type or range throws a {@link FileException} that names its line. */
public final class JsonValue {
    private static final int LONGEST_QUOTED = 60;

    private final Place place;
    private final JsonToken type;
    private final String text;
    private final List<JsonValue> items;
    private final Map<String, JsonValue> members;

    JsonValue(Place place, JsonToken type, String text, List<JsonValue> items, Map<String, JsonValue> members) {
        this.place = place;
        this.type = type;
        this.text = text;
        this.items = items;
        this.members = members;
    }

    public static JsonValue read(Path file) {
        InputFiles.checkSize(file, Limits.PROJECT_BYTES);
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in);
        } catch (IOException failure) {
            throw FileException.reading(file, failure);
        }
    }

    /** Reads and closes a stream. {@code source} names it in messages. */
    public static JsonValue read(String source, InputStream in) {
        return JsonParsing.parse(source, in);
    }

    public static JsonValue parse(String source, String json) {
        return read(source, new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8)));
    }

    public FileException error(String reason) {
        return place.error(reason);
    }

    /** Builds a value whose constructor checks its arguments, and reports a refusal at this place. */
    public <T> T checked(Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (IllegalArgumentException refusal) {
            throw error(String.valueOf(refusal.getMessage())).causedBy(refusal);
        }
    }

    /** Checks that this is an object with none but the known keys. */
    public JsonValue withKeys(Collection<String> known) {
        members().forEach((key, value) -> {
            if (!known.contains(key)) {
                throw value.error("unknown key \"" + shortened(key) + "\"; "
                        + Keywords.nearest(key, known)
                                .map(nearest -> "the nearest known key is \"" + nearest + "\"")
                                .orElse("none is known here"));
            }
        });
        return this;
    }

    public JsonValue withKeys(String... known) {
        return withKeys(List.of(known));
    }

    public Map<String, JsonValue> members() {
        expect(type == JsonToken.START_OBJECT, "an object in { }");
        return Collections.unmodifiableMap(members);
    }

    /** An object's member; null counts as left out. */
    public Optional<JsonValue> find(String key) {
        return Optional.ofNullable(members().get(key)).filter(value -> value.type != JsonToken.VALUE_NULL);
    }

    public JsonValue require(String key) {
        return find(key).orElseThrow(() -> error("\"" + key + "\" is missing"));
    }

    public <T> T get(String key, Function<JsonValue, T> reader, T fallback) {
        return find(key).map(reader).orElse(fallback);
    }

    public float number(String key, Range range, float fallback) {
        return get(key, value -> value.number(range), fallback);
    }

    /** The items of a member that is a list; none if it is left out. */
    public List<JsonValue> items(String key, int limit) {
        List<JsonValue> found = get(key, JsonValue::items, List.of());
        if (found.size() > limit) {
            throw require(key).error("there are " + found.size() + "; the limit is " + limit);
        }
        return found;
    }

    public List<JsonValue> items() {
        expect(isList(), "a list in [ ]");
        return Collections.unmodifiableList(items);
    }

    /** Which of several keys that exclude each other is there. */
    public Optional<String> oneOf(String... keys) {
        List<String> given =
                List.of(keys).stream().filter(key -> find(key).isPresent()).toList();
        if (given.size() > 1) {
            throw error("give \"" + given.get(0) + "\" or \"" + given.get(1) + "\", not both");
        }
        return given.stream().findFirst();
    }

    public boolean isList() {
        return type == JsonToken.START_ARRAY;
    }

    public String text() {
        expect(type == JsonToken.VALUE_STRING, "text in quotes");
        return text;
    }

    public boolean bool() {
        expect(type.isBoolean(), "true or false");
        return type == JsonToken.VALUE_TRUE;
    }

    public float number(Range range) {
        float value = type.isNumeric() ? Float.parseFloat(text) : Float.NaN;
        if (!range.contains(value)) {
            throw mismatch("a number " + range);
        }
        return value;
    }

    public float[] numbers(int count, Range range) {
        if (!isList() || items.size() != count) {
            throw mismatch("a list of " + count + " numbers");
        }
        float[] numbers = new float[count];
        for (int at = 0; at < count; at++) {
            numbers[at] = items.get(at).number(range);
        }
        return numbers;
    }

    public int integer(int min, int max) {
        double value = type.isNumeric() ? Double.parseDouble(text) : Double.NaN;
        if (!(value >= min && value <= max && value == Math.rint(value))) {
            throw mismatch("a whole number from " + min + " to " + max);
        }
        return (int) value;
    }

    public <E extends Enum<E>> E keyword(Class<E> choices) {
        return Keywords.find(choices, text())
                .orElseThrow(() -> mismatch("one of " + String.join(", ", Keywords.all(choices))));
    }

    /** The error for a value that is not what belongs here. */
    public FileException mismatch(String expected) {
        String found =
                switch (type) {
                    case START_OBJECT -> "an object";
                    case START_ARRAY -> "a list of " + items.size();
                    case VALUE_STRING -> "\"" + shortened(text) + "\"";
                    default -> shortened(text);
                };
        return error("expected " + expected + ", but found " + found);
    }

    private void expect(boolean met, String expected) {
        if (!met) {
            throw mismatch(expected);
        }
    }

    /** Makes a user's text fit into a one-line message. */
    static String shortened(String text) {
        String start = text.length() > LONGEST_QUOTED ? text.substring(0, LONGEST_QUOTED) + "..." : text;
        return start.replaceAll("\\p{Cntrl}", " ");
    }
}
