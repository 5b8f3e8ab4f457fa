package org.lobesmith.app.importing.table;

import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.export.atlas.Literals;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Surface;

/**
 * One line of an import's preview.
 *
 * @param subject such as {@code "Gold" (slot 7)}
 * @param detail such as "roughness ID 23 -> 30"; it may be empty
 */
public record Change(Action action, Part part, String subject, String detail) {
    /** What the import does to the subject. */
    public enum Action {
        ADD,
        /** Overwrites something that the project holds. */
        CHANGE,
        /** Leaves it alone, although the file differs, because of a lock. */
        SKIP
    }

    /** What the subject is. */
    public enum Part {
        MATERIAL,
        LOBE,
        ROUGHNESS
    }

    /** Such as {@code change "Gold" (slot 7): roughness ID 23 -> 30}. */
    public String line() {
        return (Keywords.of(action) + " " + subject + (detail.isEmpty() ? "" : ": " + detail))
                .replaceAll("\\p{Cntrl}", " ");
    }

    /** Lists the settings that differ, with both values. */
    static String differences(NamedMaterial before, NamedMaterial after) {
        StringJoiner list = new StringJoiner("; ");
        Stream.of(
                        new Field("name", material -> "\"" + material.name() + "\""),
                        new Field("slot", material -> Objects.toString(material.slot(), "none")),
                        new Field("locked", material -> material.locked() ? "yes" : "no"),
                        new Field("lobe", material -> "\"" + material.lobe() + "\""),
                        Field.of("kind", surface -> Keywords.of(surface.kind())),
                        Field.of("roughness ID", surface -> Integer.toString(surface.roughnessId())),
                        Field.of(
                                "tint",
                                surface -> numbers(
                                        surface.tint().rgb(), surface.tint().fromAlbedo())),
                        Field.of("albedo", surface -> numbers(surface.albedo())),
                        Field.of("orientation", surface -> Keywords.of(surface.orientation())),
                        Field.of("angle", surface -> Literals.plain(surface.angleDegrees())),
                        Field.of("opacity", surface -> Literals.plain(surface.opacity())))
                .filter(field -> !field.text().apply(before).equals(field.text().apply(after)))
                .forEach(field -> list.add(field.label() + " " + field.text().apply(before) + " -> "
                        + field.text().apply(after)));
        if (!before.surface().skin().equals(after.surface().skin())) {
            list.add("skin settings");
        }
        if (!before.surface().hair().equals(after.surface().hair())) {
            list.add("hair settings");
        }
        return list.toString();
    }

    private record Field(String label, Function<NamedMaterial, String> text) {
        static Field of(String label, Function<Surface, String> text) {
            return new Field(label, text.compose(NamedMaterial::surface));
        }
    }

    private static String numbers(Rgb colour, Float... more) {
        return Stream.concat(Stream.of(colour.r(), colour.g(), colour.b()), Stream.of(more))
                .map(Literals::plain)
                .collect(Collectors.joining(", ", "(", ")"));
    }
}
