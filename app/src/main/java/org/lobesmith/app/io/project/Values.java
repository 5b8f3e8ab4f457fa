package org.lobesmith.app.io.project;

import java.util.List;
import org.lobesmith.app.io.json.JsonValue;
import org.lobesmith.app.io.json.Range;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.scene.Vec3;

/** The small values that every part of a project uses. */
final class Values {
    private Values() {}

    static String name(JsonValue json) {
        if (json.text().isBlank()) {
            throw json.error("a name cannot be blank");
        }
        return json.text();
    }

    static int slot(JsonValue json) {
        return json.integer(0, MaterialTable.SLOTS - 1);
    }

    /** The colour of a surface, which cannot pass 1. */
    static Rgb reflectance(JsonValue json) {
        return colour(json, Range.UNIT);
    }

    /** The colour of light. */
    static Rgb radiance(JsonValue json) {
        return colour(json, Range.NOT_NEGATIVE);
    }

    static Vec3 vector(JsonValue json) {
        float[] xyz = json.numbers(3, Range.ANY);
        return new Vec3(xyz[0], xyz[1], xyz[2]);
    }

    static Vec3 direction(JsonValue json) {
        Vec3 direction = vector(json);
        if (direction.length() < Range.POSITIVE.min()) {
            throw json.error("a direction cannot be zero");
        }
        return direction;
    }

    static List<Float> list(Rgb colour) {
        return List.of(colour.r(), colour.g(), colour.b());
    }

    static List<Float> list(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }

    private static Rgb colour(JsonValue json, Range range) {
        float[] rgb = json.numbers(3, range);
        return new Rgb(rgb[0], rgb[1], rgb[2]);
    }
}
