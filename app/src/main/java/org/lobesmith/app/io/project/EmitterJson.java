package org.lobesmith.app.io.project;

import java.util.List;
import org.lobesmith.app.io.json.JsonObject;
import org.lobesmith.app.io.json.JsonValue;
import org.lobesmith.app.io.json.Range;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Scene;

/** An emitter as JSON. */
final class EmitterJson {
    private static final Emitter STILL = Emitter.STILL;

    private EmitterJson() {}

    static Emitter read(JsonValue json) {
        json.withKeys(
                "particles",
                "box",
                "size",
                "color",
                "opacity",
                "seed",
                "lifetime",
                "velocity",
                "turbulence",
                "growth",
                "emission",
                "endColor",
                "blend",
                "sprite");
        return new Emitter(
                json.get("particles", value -> value.integer(0, Scene.MAX_PARTICLES), STILL.particles()),
                json.get("box", EmitterJson::box, STILL.box()),
                json.number("size", Range.POSITIVE, STILL.size()),
                json.get("color", Values::radiance, STILL.color()),
                json.number("opacity", Range.UNIT, STILL.opacity()),
                json.get("seed", value -> value.integer(Integer.MIN_VALUE, Integer.MAX_VALUE), STILL.seed()),
                json.number("lifetime", Range.NOT_NEGATIVE, STILL.lifetimeSeconds()),
                json.get("velocity", Values::vector, STILL.velocity()),
                json.number("turbulence", Range.NOT_NEGATIVE, STILL.turbulence()),
                json.number("growth", Range.NOT_NEGATIVE, STILL.growth()),
                json.number("emission", Range.NOT_NEGATIVE, STILL.emission()),
                json.find("endColor").map(Values::radiance).orElse(null),
                json.get("blend", value -> value.keyword(Emitter.Blend.class), STILL.blend()),
                json.get("sprite", value -> value.keyword(Emitter.Sprite.class), STILL.sprite()));
    }

    static JsonObject write(Emitter emitter) {
        Rgb endColor = emitter.endColor();
        return JsonObject.line()
                .put("particles", emitter.particles())
                .put(
                        "box",
                        List.of(
                                Values.list(emitter.box().min()),
                                Values.list(emitter.box().max())))
                .put("size", emitter.size())
                .put("color", Values.list(emitter.color()))
                .put("opacity", emitter.opacity())
                .put("seed", emitter.seed())
                .put("lifetime", emitter.lifetimeSeconds(), STILL.lifetimeSeconds())
                .put("velocity", Values.list(emitter.velocity()), Values.list(STILL.velocity()))
                .put("turbulence", emitter.turbulence(), STILL.turbulence())
                .put("growth", emitter.growth(), STILL.growth())
                .put("emission", emitter.emission(), STILL.emission())
                .put("endColor", endColor == null ? null : Values.list(endColor))
                .put("blend", emitter.blend(), STILL.blend())
                .put("sprite", emitter.sprite(), STILL.sprite());
    }

    private static Box box(JsonValue json) {
        List<JsonValue> corners = json.items();
        if (corners.size() != 2) {
            throw json.mismatch("two opposite corners");
        }
        return Box.between(Values.vector(corners.get(0)), Values.vector(corners.get(1)));
    }
}
