package org.lobesmith.app.export.atlas;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A text that ships in the jar, with <code>{{gaps}}</code> to fill. What fills a gap is never searched for more. */
public record Template(String source, Map<String, String> values) {
    private static final Pattern GAP = Pattern.compile("\\{\\{(\\w+)}}");

    public static Template read(String path) {
        try (InputStream file =
                Objects.requireNonNull(Template.class.getResourceAsStream("/org/lobesmith/app/export/" + path), path)) {
            return new Template(new String(file.readAllBytes(), StandardCharsets.UTF_8), Map.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Template with(String gap, Object value) {
        Map<String, String> more = new HashMap<>(values);
        more.put(gap, value.toString());
        return new Template(source, more);
    }

    public String text() {
        return GAP.matcher(source)
                .replaceAll(
                        gap -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(gap.group(1)), gap.group())));
    }

    public byte[] bytes() {
        return text().getBytes(StandardCharsets.UTF_8);
    }
}
