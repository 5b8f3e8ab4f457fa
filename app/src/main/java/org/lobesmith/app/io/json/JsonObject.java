package org.lobesmith.app.io.json;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.io.Keywords;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.core.io.NumberOutput;

/**
 * An object to be written, with its keys in the order given. Values are text, numbers, booleans, enum constants,
 * objects, and lists of those. A list of objects gets a line for each; the text is the same in every locale and JDK.
 */
public final class JsonObject {
    private static final String INDENT = "  ";

    private final Map<String, Object> members = new LinkedHashMap<>();
    private final boolean linePerKey;

    /** Text that is known to need no escapes, such as Base64, and is too long to scan for them. */
    public record PlainText(String text) {}

    private JsonObject(boolean linePerKey) {
        this.linePerKey = linePerKey;
    }

    /** An object on one line. */
    public static JsonObject line() {
        return new JsonObject(false);
    }

    /** An object with a line for each key. */
    public static JsonObject block() {
        return new JsonObject(true);
    }

    /** Adds a member, unless it is null. */
    public JsonObject put(String key, @Nullable Object value) {
        if (value != null) {
            members.put(key, value);
        }
        return this;
    }

    /** Adds a member, unless it has the value that a reader assumes. */
    public JsonObject put(String key, @Nullable Object value, Object assumed) {
        return Objects.equals(value, assumed) ? this : put(key, value);
    }

    /** Adds a list, unless it is empty. */
    public <T> JsonObject putList(String key, List<T> items, Function<T, Object> writer) {
        return put(key, items.stream().map(writer).toList(), List.of());
    }

    /** Adds an object, unless it is empty. */
    public JsonObject putObject(String key, JsonObject value) {
        return value.members.isEmpty() ? this : put(key, value);
    }

    public JsonObject putAll(JsonObject other) {
        members.putAll(other.members);
        return this;
    }

    /** The text of a whole file, with its last line ended. */
    public String toText() {
        StringBuilder out = new StringBuilder();
        append(out, "\n");
        return out.append('\n').toString();
    }

    /** The shortest decimal that reads back as the same float. */
    static String format(float number) {
        String shortest = NumberOutput.toString(number, true);
        if (shortest.contains("E") && Math.abs(number) >= 1e-7f && Math.abs(number) < 1e10f) {
            return new BigDecimal(shortest).stripTrailingZeros().toPlainString();
        }
        return shortest.endsWith(".0") ? shortest.substring(0, shortest.length() - 2) : shortest;
    }

    private void append(StringBuilder out, String newline) {
        String inner = linePerKey ? newline + INDENT : newline;
        String separator = linePerKey ? inner : "";
        out.append('{');
        for (Map.Entry<String, Object> member : members.entrySet()) {
            appendValue(out.append(separator), member.getKey(), inner);
            appendValue(out.append(": "), member.getValue(), inner);
            separator = linePerKey ? "," + inner : ", ";
        }
        out.append(linePerKey && !members.isEmpty() ? newline : "").append('}');
    }

    private static void appendValue(StringBuilder out, Object value, String newline) {
        if (value instanceof JsonObject object) {
            object.append(out, newline);
        } else if (value instanceof List<?> list) {
            appendList(out, list, newline);
        } else if (value instanceof String text) {
            JsonStringEncoder.getInstance().quoteAsString(text, out.append('"'));
            out.append('"');
        } else if (value instanceof PlainText plain) {
            out.append('"').append(plain.text()).append('"');
        } else if (value instanceof Enum<?> constant) {
            appendValue(out, Keywords.of(constant), newline);
        } else if (value instanceof Float number) {
            out.append(format(number));
        } else if (value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else {
            throw new IllegalArgumentException("JSON has no form for " + value.getClass());
        }
    }

    private static void appendList(StringBuilder out, List<?> list, String newline) {
        boolean linePerItem = !list.isEmpty() && list.get(0) instanceof JsonObject;
        String inner = linePerItem ? newline + INDENT : newline;
        String separator = linePerItem ? inner : "";
        out.append('[');
        for (Object item : list) {
            appendValue(out.append(separator), item, inner);
            separator = linePerItem ? "," + inner : ", ";
        }
        out.append(linePerItem ? newline : "").append(']');
    }
}
