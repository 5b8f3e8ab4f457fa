package org.lobesmith.app.document;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Keeps the names in a list unique. */
public final class Names {
    private Names() {}

    /**
     * Returns the wanted name if it is free, and else the first free one of "name 2", "name 3" and so on. "Gold 2" counts
     * on where there is a "Gold", but the number in "RAL 3020" is part of the name.
     */
    public static String unused(String wanted, Predicate<String> taken) {
        String unnumbered = wanted.replaceFirst(" \\d{1,6}$", "");
        String stem = taken.test(unnumbered) ? unnumbered : wanted;
        String name = wanted;
        for (int number = 2; taken.test(name); number++) {
            name = stem + " " + number;
        }
        return name;
    }

    /** Returns the list with the item in place of its namesake, or at the end if it has none. */
    static <T> List<T> put(List<T> items, T item, Function<T, String> name) {
        List<T> changed = new ArrayList<>(items);
        int at = items.stream().map(name).toList().indexOf(name.apply(item));
        if (at < 0) {
            changed.add(item);
        } else {
            changed.set(at, item);
        }
        return changed;
    }
}
