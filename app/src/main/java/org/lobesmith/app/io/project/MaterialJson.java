package org.lobesmith.app.io.project;

import java.util.List;
import java.util.stream.Stream;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.io.json.JsonObject;
import org.lobesmith.app.io.json.JsonValue;
import org.lobesmith.app.io.json.Range;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Hair;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Skin;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

/** A material as JSON: the same in a project, in an atlas's manifest and on the clipboard. */
public final class MaterialJson {
    /** The lobe of a material that names none. */
    static final String DEFAULT_LOBE = "GGX";

    private static final Surface USUAL = Surface.DEFAULT;
    private static final Range SHIFTS = new Range(-1, 1);
    private static final List<String> KEYS = List.of(
            "slot",
            "name",
            "locked",
            "kind",
            "lobe",
            "albedo",
            "tint",
            "roughnessId",
            "orientation",
            "angle",
            "opacity",
            "skin",
            "hair");

    private MaterialJson() {}

    /** Reads a material, from an object that may also hold the caller's {@code otherKeys}. */
    public static NamedMaterial read(JsonValue json, String... otherKeys) {
        json.withKeys(Stream.concat(KEYS.stream(), Stream.of(otherKeys)).toList());
        Integer slot = json.find("slot").map(Values::slot).orElse(null);
        Kind kind = json.get("kind", value -> value.keyword(Kind.class), Kind.STANDARD);
        Surface surface = new Surface(
                kind,
                json.get("albedo", Values::reflectance, USUAL.albedo()),
                json.get("tint", MaterialJson::tint, usualTint(kind)),
                json.get("roughnessId", value -> value.integer(0, RoughnessTable.SIZE - 1), USUAL.roughnessId()),
                json.get("orientation", value -> value.keyword(Orientation.class), Orientation.UPRIGHT),
                json.number("angle", Range.ANY, 0),
                json.number("opacity", Range.UNIT, USUAL.opacity()),
                json.get("skin", MaterialJson::skin, Skin.DEFAULT),
                json.get("hair", MaterialJson::hair, Hair.DEFAULT));
        return new NamedMaterial(
                slot == null ? Values.name(json.require("name")) : json.get("name", Values::name, "Slot " + slot),
                slot,
                json.get("locked", JsonValue::bool, false),
                json.get("lobe", Values::name, DEFAULT_LOBE),
                surface);
    }

    /** Writes one line. The settings of other kinds than the material's own are left out unless they were changed. */
    public static JsonObject write(NamedMaterial material) {
        Surface surface = material.surface();
        Kind kind = surface.kind();
        Rgb tint = surface.tint().rgb();
        JsonObject json = JsonObject.line()
                .put("slot", material.slot())
                .put("name", material.name())
                .put("locked", material.locked(), false)
                .put("kind", kind, Kind.STANDARD)
                .put("lobe", material.lobe())
                .put("albedo", Values.list(surface.albedo()))
                .put(
                        "tint",
                        List.of(tint.r(), tint.g(), tint.b(), surface.tint().fromAlbedo()))
                .put("roughnessId", surface.roughnessId())
                .put("orientation", surface.orientation(), Orientation.UPRIGHT)
                .put("angle", surface.angleDegrees(), 0f);
        if (kind == Kind.TRANSPARENT || surface.opacity() != USUAL.opacity()) {
            json.put("opacity", surface.opacity());
        }
        if (kind == Kind.SKIN || !surface.skin().equals(Skin.DEFAULT)) {
            json.put("skin", write(surface.skin()));
        }
        if (kind == Kind.HAIR || !surface.hair().equals(Hair.DEFAULT)) {
            json.put("hair", write(surface.hair()));
        }
        return json;
    }

    /** Writes every setting, for readers that do not know the defaults. */
    public static JsonObject writeInFull(NamedMaterial material) {
        Surface surface = material.surface();
        return JsonObject.line()
                .put("kind", surface.kind())
                .put("orientation", surface.orientation())
                .put("angle", surface.angleDegrees())
                .put("locked", material.locked())
                .put("opacity", surface.opacity())
                .put("skin", write(surface.skin()))
                .put("hair", write(surface.hair()))
                .putAll(write(material));
    }

    private static JsonObject write(Skin skin) {
        return JsonObject.line()
                .put("scatterColor", Values.list(skin.scatterColor()))
                .put("scatterMm", skin.scatterMillimetres());
    }

    private static JsonObject write(Hair hair) {
        return JsonObject.line()
                .put("shift", hair.shift())
                .put("backlight", hair.backlight())
                .put("shadowMm", hair.shadowMillimetres());
    }

    private static Tint usualTint(Kind kind) {
        return switch (kind) {
            case SKIN -> Tint.SKIN;
            case HAIR -> Tint.HAIR;
            case STANDARD, TRANSPARENT -> Tint.PLASTIC;
        };
    }

    private static Tint tint(JsonValue json) {
        float[] rgba = json.numbers(4, Range.UNIT);
        return new Tint(new Rgb(rgba[0], rgba[1], rgba[2]), rgba[3]);
    }

    private static Skin skin(JsonValue json) {
        json.withKeys("scatterColor", "scatterMm");
        return new Skin(
                json.get("scatterColor", Values::radiance, Skin.DEFAULT.scatterColor()),
                json.number("scatterMm", Range.NOT_NEGATIVE, Skin.DEFAULT.scatterMillimetres()));
    }

    private static Hair hair(JsonValue json) {
        json.withKeys("shift", "backlight", "shadowMm");
        return new Hair(
                json.number("shift", SHIFTS, Hair.DEFAULT.shift()),
                json.number("backlight", Range.NOT_NEGATIVE, Hair.DEFAULT.backlight()),
                json.number("shadowMm", Range.POSITIVE, Hair.DEFAULT.shadowMillimetres()));
    }
}
