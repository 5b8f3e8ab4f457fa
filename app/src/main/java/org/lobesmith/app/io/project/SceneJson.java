package org.lobesmith.app.io.project;

import java.util.List;
import org.lobesmith.app.document.EnvironmentSetup;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.io.Limits;
import org.lobesmith.app.io.json.JsonObject;
import org.lobesmith.app.io.json.JsonValue;
import org.lobesmith.app.io.json.Range;
import org.lobesmith.renderer.builtin.LightRig;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Environment.Background;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.Scene;
import org.lobesmith.renderer.scene.Vec3;

/** The scene as JSON. */
final class SceneJson {
    private static final EnvironmentSetup STUDIO = EnvironmentSetup.DEFAULT;
    private static final Range FIELDS_OF_VIEW = new Range(0.1f, 179);
    private static final Range STOPS = new Range(-40, 40);

    private final References references;
    private final ObjectJson objectJson;

    SceneJson(References references) {
        this.references = references;
        this.objectJson = new ObjectJson(references);
    }

    SceneSetup read(JsonValue json) {
        json.withKeys("camera", "bookmarks", "environment", "lights", "objects", "emitters", "look");
        Camera camera = json.find("camera").map(SceneJson::camera).orElse(null);
        List<SceneSetup.Bookmark> bookmarks = json.items("bookmarks", Limits.OBJECTS).stream()
                .map(SceneJson::bookmark)
                .toList();
        EnvironmentSetup environment = json.get("environment", this::environment, STUDIO);
        List<Light> lights = json.items("lights", Scene.MAX_LIGHTS).stream()
                .map(LightJson::read)
                .toList();
        List<SceneObject> objects = json.items("objects", Limits.OBJECTS).stream()
                .map(objectJson::read)
                .toList();
        List<Emitter> emitters = json.items("emitters", Limits.OBJECTS).stream()
                .map(EmitterJson::read)
                .toList();
        Look look = json.get("look", SceneJson::look, Look.DEFAULT);
        return json.checked(() -> new SceneSetup(camera, bookmarks, environment, lights, objects, emitters, look));
    }

    JsonObject write(SceneSetup scene) {
        Camera camera = scene.camera();
        return JsonObject.block()
                .put("camera", camera == null ? null : write(camera))
                .putList(
                        "bookmarks",
                        scene.bookmarks(),
                        bookmark ->
                                JsonObject.line().put("name", bookmark.name()).put("camera", write(bookmark.camera())))
                .put("environment", scene.environment().equals(STUDIO) ? null : write(scene.environment()))
                .putList("lights", scene.lights(), LightJson::write)
                .putList("objects", scene.objects(), objectJson::write)
                .putList("emitters", scene.emitters(), EmitterJson::write)
                .putObject("look", write(scene.look()));
    }

    private static JsonObject write(Camera camera) {
        return JsonObject.line()
                .put("position", Values.list(camera.position()))
                .put("target", Values.list(camera.target()))
                .put("fovY", camera.fovYDegrees());
    }

    private JsonObject write(EnvironmentSetup environment) {
        JsonObject json = JsonObject.line();
        if (environment.source() instanceof EnvironmentSetup.Color color) {
            json.put("color", Values.list(color.radiance()));
        } else if (environment.source() instanceof EnvironmentSetup.Rig rig) {
            json.put("rig", rig.rig());
        } else if (environment.source() instanceof EnvironmentSetup.Image image) {
            json.put("image", references.write(image.file()));
        }
        return json.put("rotation", environment.rotationDegrees(), 0f)
                .put("intensity", environment.intensity(), 1f)
                .put("background", environment.background(), usualBackground(environment.source()))
                .put(
                        "backgroundColor",
                        Values.list(environment.backgroundColor()),
                        Values.list(STUDIO.backgroundColor()));
    }

    private static JsonObject write(Look look) {
        JsonObject effects = JsonObject.line();
        for (Effect effect : Effect.values()) {
            effects.put(Keywords.of(effect), look.has(effect), Look.DEFAULT.has(effect));
        }
        return JsonObject.line()
                .put("exposure", look.exposure(), Look.DEFAULT.exposure())
                .putObject("effects", effects)
                .put("bloom", look.bloom(), Look.DEFAULT.bloom())
                .put("probes", look.probes(), Look.DEFAULT.probes());
    }

    private static Camera camera(JsonValue json) {
        json.withKeys("position", "target", "fovY");
        Vec3 position = Values.vector(json.require("position"));
        Vec3 target = json.get("target", Values::vector, Vec3.ZERO);
        float fovY = json.number("fovY", FIELDS_OF_VIEW, Camera.DEFAULT_FOV_Y_DEGREES);
        return json.checked(() -> new Camera(position, target, fovY));
    }

    private static SceneSetup.Bookmark bookmark(JsonValue json) {
        json.withKeys("name", "camera");
        return new SceneSetup.Bookmark(json.require("name").text(), camera(json.require("camera")));
    }

    private EnvironmentSetup environment(JsonValue json) {
        json.withKeys("image", "color", "rig", "rotation", "intensity", "background", "backgroundColor");
        EnvironmentSetup.Source source =
                switch (json.oneOf("image", "color", "rig").orElse("")) {
                    case "image" -> new EnvironmentSetup.Image(references.read(json.require("image")));
                    case "color" -> new EnvironmentSetup.Color(Values.radiance(json.require("color")));
                    case "rig" -> new EnvironmentSetup.Rig(json.require("rig").keyword(LightRig.class));
                    default -> STUDIO.source();
                };
        return new EnvironmentSetup(
                source,
                json.number("rotation", Range.ANY, 0),
                json.number("intensity", Range.NOT_NEGATIVE, 1),
                json.get("background", value -> value.keyword(Background.class), usualBackground(source)),
                json.get("backgroundColor", Values::radiance, STUDIO.backgroundColor()));
    }

    private static Background usualBackground(EnvironmentSetup.Source source) {
        return source instanceof EnvironmentSetup.Rig ? STUDIO.background() : Background.SHARP;
    }

    private static Look look(JsonValue json) {
        json.withKeys("exposure", "effects", "bloom", "probes");
        Look look = new Look(
                json.number("exposure", STOPS, Look.DEFAULT.exposure()),
                Look.DEFAULT.effects(),
                json.number("bloom", Range.UNIT, Look.DEFAULT.bloom()),
                json.get("probes", value -> value.integer(Look.MIN_PROBES, Look.MAX_PROBES), Look.DEFAULT.probes()));
        if (json.find("effects").isPresent()) {
            JsonValue switches = json.require("effects").withKeys(Keywords.all(Effect.class));
            for (Effect effect : Effect.values()) {
                look = look.switched(effect, switches.get(Keywords.of(effect), JsonValue::bool, look.has(effect)));
            }
        }
        return look;
    }
}
