package org.lobesmith.renderer.gl;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads shader files from the jar and resolves their {@code #include "path"} lines, each file once. */
public final class ShaderSource {
    private static final String FOLDER = "/org/lobesmith/renderer/shaders/";
    private static final Pattern INCLUDE = Pattern.compile("^#include \"(.+)\"$", Pattern.MULTILINE);

    private ShaderSource() {}

    public static String read(String path) {
        return read(path, new HashSet<>());
    }

    private static String read(String path, Set<String> included) {
        if (!included.add(path)) {
            return "";
        }
        try (InputStream file = Objects.requireNonNull(ShaderSource.class.getResourceAsStream(FOLDER + path), path)) {
            return INCLUDE.matcher(new String(file.readAllBytes(), StandardCharsets.UTF_8))
                    .replaceAll(include -> Matcher.quoteReplacement(read(include.group(1), included)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
