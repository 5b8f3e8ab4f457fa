package org.lobesmith.app.export.kit;

import java.util.Locale;
import java.util.regex.Pattern;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.export.atlas.Literals;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.renderer.material.Surface;

/** The columns of the CSV table, in order. */
public enum CsvColumn {
    SLOT,
    NAME,
    KIND,
    LOBE,
    ROUGHNESS_ID,
    TINT_R,
    TINT_G,
    TINT_B,
    TINT_A,
    ALBEDO_R,
    ALBEDO_G,
    ALBEDO_B;

    /** What a spreadsheet would run as a formula, trim, or turn into a number, a date or a truth value. */
    private static final Pattern NOT_PLAIN_TEXT = Pattern.compile(
            "['=+\\-@\\s\uFF1D\uFF0B\uFF0D\uFF20].*|[\\d.][\\d\\s.,:/%e+-]*|true|false",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    public String heading() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String cell(NamedMaterial material) {
        Surface surface = material.surface();
        return switch (this) {
            case SLOT -> String.valueOf(material.slot());
            case NAME -> guarded(material.name());
            case KIND -> Keywords.of(surface.kind());
            case LOBE -> guarded(material.lobe());
            case ROUGHNESS_ID -> Integer.toString(surface.roughnessId());
            case TINT_R -> Literals.plain(surface.tint().rgb().r());
            case TINT_G -> Literals.plain(surface.tint().rgb().g());
            case TINT_B -> Literals.plain(surface.tint().rgb().b());
            case TINT_A -> Literals.plain(surface.tint().fromAlbedo());
            case ALBEDO_R -> Literals.plain(surface.albedo().r());
            case ALBEDO_G -> Literals.plain(surface.albedo().g());
            case ALBEDO_B -> Literals.plain(surface.albedo().b());
        };
    }

    /** The name that a cell holds, without the apostrophe that kept it text. */
    public static String unguarded(String cell) {
        return cell.startsWith("'") && NOT_PLAIN_TEXT.matcher(cell.substring(1)).matches() ? cell.substring(1) : cell;
    }

    private static String guarded(String name) {
        return NOT_PLAIN_TEXT.matcher(name).matches() ? "'" + name : name;
    }
}
