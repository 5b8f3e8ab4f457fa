package org.lobesmith.app.io.json;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.Limits;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Builds {@link JsonValue}s from Jackson's tokens, since Jackson's own tree forgets where each one stood. */
final class JsonParsing {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    // No range holds NaN, but a refusal by range names the key.
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.JSON_DEPTH)
                    .maxTokenCount(Limits.JSON_TOKENS)
                    .maxDocumentLength(Limits.PROJECT_BYTES)
                    .build())
            .build();

    private final String source;
    private final JsonParser parser;

    private JsonParsing(String source, JsonParser parser) {
        this.source = source;
        this.parser = parser;
    }

    static JsonValue parse(String source, InputStream in) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), in)) {
            return new JsonParsing(source, parser).document();
        } catch (JacksonException failure) {
            throw new FileException(source, explain(failure)).causedBy(failure);
        }
    }

    private JsonValue document() {
        try {
            if (parser.nextToken() == null) {
                throw new FileException(source, "the file is empty");
            }
            JsonValue root = value(place(null, ""));
            if (parser.nextToken() != null) {
                throw place(null, "").error("more follows the closing bracket");
            }
            return root;
        } catch (JacksonException failure) {
            TokenStreamLocation at = failure.getLocation() == null ? parser.currentLocation() : failure.getLocation();
            throw new Place(source, at.getLineNr(), at.getColumnNr(), null, "")
                    .error(explain(failure))
                    .causedBy(failure);
        }
    }

    private JsonValue value(Place place) {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, JsonValue> members = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String key = parser.currentName();
                Place member = place(place, "." + key);
                parser.nextToken();
                if (members.put(key, value(member)) != null) {
                    throw member.error("the key is given twice");
                }
            }
            return new JsonValue(place, token, "", List.of(), members);
        } else if (token == JsonToken.START_ARRAY) {
            List<JsonValue> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(place(place, "[" + items.size() + "]")));
            }
            return new JsonValue(place, token, "", items, Map.of());
        }
        String text = parser.isNaN() ? String.valueOf(parser.getDoubleValue()) : parser.getString();
        return new JsonValue(place, token, text, List.of(), Map.of());
    }

    private Place place(@Nullable Place parent, String step) {
        TokenStreamLocation at = parser.currentTokenLocation();
        return new Place(source, at.getLineNr(), at.getColumnNr(), parent, step);
    }

    /** Jackson's message, less its advice to programmers. */
    private static String explain(JacksonException failure) {
        String message = String.valueOf(failure.getOriginalMessage());
        if (failure instanceof UnexpectedEndOfInputException || message.startsWith("Unexpected end-of-input")) {
            return "the file ends before its brackets and quotes are closed";
        } else if (failure instanceof StreamConstraintsException) {
            return message.replaceFirst(", from `.*", ")");
        } else if (message.contains("UTF-8")) {
            return "a stray character, or text that is not UTF-8; use straight quotes, and save with UTF-8 encoding";
        } else if (message.contains("comment")) {
            return "JSON has no comments";
        } else if (message.contains("character escape")) {
            return "a backslash starts an escape in JSON; write paths with /";
        }
        return "not valid JSON: " + message.replaceFirst("(?s)(: enable `| \\(for \\w+ starting at).*", "");
    }
}
