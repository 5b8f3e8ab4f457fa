package org.lobesmith.app.io;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The words that stand for enum constants in files and on the command line: {@code SHADER_BALL} is "shader-ball". */
public final class Keywords {
    private static final int LONGEST_COMPARED = 100;

    private Keywords() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static List<String> all(Class<? extends Enum<?>> type) {
        return Arrays.stream(type.getEnumConstants()).map(Keywords::of).toList();
    }

    /** Finds the constant for a word in any letter case. */
    public static <E extends Enum<E>> Optional<E> find(Class<E> type, String word) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> of(constant).equalsIgnoreCase(word.strip()))
                .findFirst();
    }

    /** The known word that takes the fewest edits to reach from a misspelt one. */
    public static Optional<String> nearest(String word, Collection<String> known) {
        String start = word.substring(0, Math.min(word.length(), LONGEST_COMPARED));
        return known.stream().min(Comparator.comparingInt(candidate -> edits(start, candidate)));
    }

    /** Levenshtein's distance, ignoring case. A changed letter counts double, so that a shortened word is near. */
    private static int edits(String from, String to) {
        int[] row = new int[to.length() + 1];
        Arrays.setAll(row, column -> column);
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < to.length(); j++) {
                int changed = diagonal + (from.regionMatches(true, i, to, j, 1) ? 0 : 2);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(changed, Math.min(row[j], row[j + 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
