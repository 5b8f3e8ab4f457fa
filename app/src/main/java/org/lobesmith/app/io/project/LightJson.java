package org.lobesmith.app.io.project;

import java.util.stream.Stream;
import org.lobesmith.app.io.json.JsonObject;
import org.lobesmith.app.io.json.JsonValue;
import org.lobesmith.app.io.json.Range;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.SpotLight;
import org.lobesmith.renderer.scene.Vec3;

/** A light as JSON. */
final class LightJson {
    private static final Vec3 DOWN = new Vec3(0, -1, 0);
    private static final Range CONE_DEGREES = new Range(0, 90);
    private static final Range SOFTNESS_DEGREES = new Range(0, 180);
    private static final float USUAL_RANGE = 10;
    private static final float USUAL_OUTER_DEGREES = 30;

    private enum Type {
        DIRECTIONAL,
        POINT,
        SPOT
    }

    private LightJson() {}

    static Light read(JsonValue json) {
        // A spot light has every key, so a misspelt "type" is named before it is missed.
        allow(json, "position", "direction", "range", "innerAngle", "outerAngle");
        Type type = json.require("type").keyword(Type.class);
        Vec3 position = json.get("position", Values::vector, Vec3.ZERO);
        Vec3 direction = json.get("direction", Values::direction, DOWN);
        float range = json.number("range", Range.POSITIVE, USUAL_RANGE);
        Rgb color = json.get("color", Values::radiance, Rgb.WHITE);
        float intensity = json.number("intensity", Range.NOT_NEGATIVE, 1);
        boolean shadows = json.get("shadows", JsonValue::bool, type != Type.POINT);
        float softness = json.number("softness", SOFTNESS_DEGREES, Light.DEFAULT_SOFTNESS_DEGREES);
        return switch (type) {
            case DIRECTIONAL -> {
                allow(json, "direction");
                yield new DirectionalLight(direction, color, intensity, shadows, softness);
            }
            case POINT -> {
                allow(json, "position", "range");
                yield new PointLight(position, range, color, intensity, shadows, softness);
            }
            case SPOT -> {
                float outer = json.number("outerAngle", CONE_DEGREES, USUAL_OUTER_DEGREES);
                float inner = json.number("innerAngle", CONE_DEGREES, outer * 2 / 3);
                yield new SpotLight(position, direction, range, inner, outer, color, intensity, shadows, softness);
            }
        };
    }

    static JsonObject write(Light light) {
        JsonObject json = JsonObject.line();
        if (light instanceof DirectionalLight sun) {
            json.put("type", Type.DIRECTIONAL).put("direction", Values.list(sun.direction()));
        } else if (light instanceof PointLight bulb) {
            json.put("type", Type.POINT)
                    .put("position", Values.list(bulb.position()))
                    .put("range", bulb.range());
        } else if (light instanceof SpotLight spot) {
            json.put("type", Type.SPOT)
                    .put("position", Values.list(spot.position()))
                    .put("direction", Values.list(spot.direction()))
                    .put("range", spot.range())
                    .put("innerAngle", spot.innerDegrees())
                    .put("outerAngle", spot.outerDegrees());
        }
        return json.put("color", Values.list(light.color()))
                .put("intensity", light.intensity())
                .put("shadows", light.shadows())
                .put("softness", light.softnessDegrees(), Light.DEFAULT_SOFTNESS_DEGREES);
    }

    private static void allow(JsonValue json, String... ownKeys) {
        json.withKeys(Stream.concat(Stream.of("type", "color", "intensity", "shadows", "softness"), Stream.of(ownKeys))
                .toList());
    }
}
