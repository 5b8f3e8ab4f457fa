package org.lobesmith.app.export.atlas;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import org.lobesmith.app.document.NamedMaterial;

/** Names slots in code. Only capitals, digits and single underscores get through, so no name can become code. */
public final class SlotConstants {
    private static final int LONGEST = 64;

    private SlotConstants() {}

    /** A line per material, from a format that takes its identifier and its slot. */
    public static String lines(List<NamedMaterial> materials, String format) {
        List<String> plain = materials.stream().map(SlotConstants::identifier).toList();
        Set<String> taken = new HashSet<>(plain);
        StringJoiner lines = new StringJoiner("\n");
        for (int at = 0; at < materials.size(); at++) {
            String name = plain.get(at);
            Integer slot = materials.get(at).slot();
            // All who share a name get their slot number, so that code which used it fails to compile and does not
            // quietly show another material.
            if (plain.indexOf(name) != plain.lastIndexOf(name)) {
                do {
                    name += "_" + slot;
                } while (!taken.add(name));
            }
            lines.add(String.format(Locale.ROOT, format, name, slot));
        }
        return lines.toString();
    }

    private static String identifier(NamedMaterial material) {
        String words = Normalizer.normalize(material.name(), Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^A-Z0-9]+", "_");
        String name = words.substring(0, Math.min(words.length(), LONGEST)).replaceAll("^_|_$", "");
        if (name.isEmpty()) {
            return "NUMBER_" + material.slot();
        }
        return Character.isDigit(name.charAt(0)) ? "M_" + name : name;
    }
}
