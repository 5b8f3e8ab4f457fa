package org.lobesmith.app.studio.slots;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import org.lobesmith.app.document.NamedMaterial;

/** Finds materials by words of their name, kind, finish or lobe, or by slot number, whatever the case and accents. */
public final class Search {
    private Search() {}

    public static Predicate<NamedMaterial> matching(String query) {
        if (query.isBlank()) {
            return material -> true;
        }
        List<String> words = List.of(plain(query).strip().split("\\s+", -1));
        return material -> {
            String text = plain(material.name() + " " + Words.sort(material) + " " + material.lobe());
            String slot = Objects.toString(material.slot(), "");
            return words.stream().allMatch(word -> text.contains(word) || slot.equals(word));
        };
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
    }
}
