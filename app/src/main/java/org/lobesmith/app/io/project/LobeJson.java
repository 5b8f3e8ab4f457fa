package org.lobesmith.app.io.project;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.Strokes;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.image.LobeImages;
import org.lobesmith.app.io.json.JsonObject;
import org.lobesmith.app.io.json.JsonValue;
import org.lobesmith.app.io.json.Range;
import org.lobesmith.renderer.material.LobePreset;

/** A lobe as JSON. */
public final class LobeJson {
    private static final Range SCALES = new Range(Lobe.MIN_SCALE, Lobe.MAX_SCALE);

    private LobeJson() {}

    public static Lobe read(JsonValue json, References references) {
        json.withKeys(
                "name", "preset", "parameters", "profile", "image", "pixels", "source", "rotation", "scale", "strokes");
        String kind = json.oneOf("preset", "profile", "image", "pixels").orElse("preset");
        onlyWith(json, "parameters", "preset", kind);
        onlyWith(json, "source", "pixels", kind);
        LobeBase base =
                switch (kind) {
                    case "profile" -> profile(json.require(kind));
                    case "image" -> image(json.require(kind), references);
                    case "pixels" ->
                        new LobeBase.Image(
                                EmbeddedPictures.readPainting(json.require(kind)),
                                json.find("source").map(references::read).orElse(null));
                    default -> preset(json);
                };
        return new Lobe(
                Values.name(json.require("name")),
                base,
                json.number("rotation", Range.ANY, 0),
                json.number("scale", SCALES, 1),
                json.get("strokes", EmbeddedPictures::readStrokes, Strokes.NONE));
    }

    public static JsonObject write(Lobe lobe, References references) {
        Strokes strokes = lobe.strokes();
        boolean painted = !strokes.isEmpty();
        JsonObject json = painted || lobe.base() instanceof LobeBase.Image ? JsonObject.block() : JsonObject.line();
        json.put("name", lobe.name());
        if (lobe.base() instanceof LobeBase.Preset preset) {
            JsonObject parameters = JsonObject.line();
            for (LobePreset.Parameter parameter : preset.preset().parameters()) {
                parameters.put(parameter.key(), preset.parameters().get(parameter.key()));
            }
            json.put("preset", preset.preset()).putObject("parameters", parameters);
        } else if (lobe.base() instanceof LobeBase.Profile profile) {
            json.putList("profile", profile.points(), point -> List.of(point.radius(), point.value()));
        } else if (lobe.base() instanceof LobeBase.Image image) {
            json.put("source", references.writeIfAny(image.source()))
                    .put("pixels", EmbeddedPictures.write(image.pixels()));
        }
        return json.put("rotation", lobe.rotationDegrees(), 0f)
                .put("scale", lobe.scale(), 1f)
                .put("strokes", painted ? EmbeddedPictures.write(strokes) : null);
    }

    private static void onlyWith(JsonValue json, String key, String owner, String kind) {
        if (!kind.equals(owner) && json.find(key).isPresent()) {
            throw json.require(key).error("this key goes with \"" + owner + "\", not with \"" + kind + "\"");
        }
    }

    private static LobeBase preset(JsonValue json) {
        LobePreset preset = json.get("preset", value -> value.keyword(LobePreset.class), LobePreset.GGX);
        Map<String, Float> values = new HashMap<>();
        json.find("parameters").ifPresent(given -> {
            given.withKeys(
                    preset.parameters().stream().map(LobePreset.Parameter::key).toList());
            for (LobePreset.Parameter parameter : preset.parameters()) {
                Range range = new Range(parameter.min(), parameter.max());
                given.find(parameter.key()).ifPresent(value -> values.put(parameter.key(), value.number(range)));
            }
        });
        return new LobeBase.Preset(preset, values);
    }

    private static LobeBase profile(JsonValue json) {
        List<LobeBase.ProfilePoint> points = json.items().stream()
                .map(point -> {
                    float value = point.numbers(2, Range.NOT_NEGATIVE)[1];
                    return new LobeBase.ProfilePoint(point.items().get(0).number(Range.UNIT), value);
                })
                .toList();
        return json.checked(() -> new LobeBase.Profile(points));
    }

    private static LobeBase image(JsonValue json, References references) {
        Path file = references.read(json);
        try {
            return new LobeBase.Image(LobeImages.read(file), file);
        } catch (FileException unreadable) {
            throw json.error(String.valueOf(unreadable.getMessage())).causedBy(unreadable);
        }
    }
}
