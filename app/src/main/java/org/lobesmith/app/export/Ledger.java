package org.lobesmith.app.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** The list that an export leaves of what it wrote: the only files that a later one may replace or remove. */
record Ledger(Set<Entry> entries) {
    static final String FILE_NAME = ".lobesmith-export";

    private static final String HEADING = "# Lobesmith wrote these files. It replaces and removes no others.";

    /** No part of a path starts with a dot, so none leads out of the folder. */
    private static final Pattern LINE = Pattern.compile("([0-9a-f]{8}) (\\w[\\w.-]*(?:/\\w[\\w.-]*)*)");

    record Entry(String path, String checksum) {}

    static Ledger of(Map<String, byte[]> files) {
        return new Ledger(files.entrySet().stream()
                .map(file -> new Entry(file.getKey(), checksum(file.getValue())))
                .collect(Collectors.toSet()));
    }

    /** Skips lines that it does not know, such as merge markers: the worst outcome is a file that is left alone. */
    static Ledger read(Path folder) throws IOException {
        Path file = folder.resolve(FILE_NAME);
        List<String> lines = Files.exists(file) ? Files.readAllLines(file, StandardCharsets.ISO_8859_1) : List.of();
        return new Ledger(lines.stream()
                .map(LINE::matcher)
                .filter(Matcher::matches)
                .map(line -> new Entry(line.group(2), line.group(1)))
                .collect(Collectors.toSet()));
    }

    byte[] bytes() {
        return entries.stream()
                .sorted(Comparator.comparing(Entry::path).thenComparing(Entry::checksum))
                .map(entry -> entry.checksum() + " " + entry.path() + "\n")
                .collect(Collectors.joining("", HEADING + "\n", ""))
                .getBytes(StandardCharsets.UTF_8);
    }

    Ledger plus(Ledger other) {
        return new Ledger(
                Stream.concat(entries.stream(), other.entries.stream()).collect(Collectors.toSet()));
    }

    Ledger only(Predicate<String> path) {
        return new Ledger(
                entries.stream().filter(entry -> path.test(entry.path())).collect(Collectors.toSet()));
    }

    Set<String> paths() {
        return entries.stream().map(Entry::path).collect(Collectors.toCollection(TreeSet::new));
    }

    boolean vouchesFor(String path, byte[] content) {
        return entries.contains(new Entry(path, checksum(content)));
    }

    /** Leaves out carriage returns, which Git adds to text files on Windows. */
    private static String checksum(byte[] content) {
        CRC32 crc = new CRC32();
        int start = 0;
        for (int at = 0; at <= content.length; at++) {
            if (at == content.length || content[at] == '\r') {
                crc.update(content, start, at - start);
                start = at + 1;
            }
        }
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
