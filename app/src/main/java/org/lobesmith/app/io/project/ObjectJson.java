package org.lobesmith.app.io.project;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.PartSetup;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.io.json.JsonObject;
import org.lobesmith.app.io.json.JsonValue;
import org.lobesmith.app.io.json.Range;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.scene.SlotMap;
import org.lobesmith.renderer.scene.Transform;
import org.lobesmith.renderer.scene.Vec3;

/** An object of the scene as JSON, with a line for each part that has settings. */
final class ObjectJson {
    private final References references;

    ObjectJson(References references) {
        this.references = references;
    }

    SceneObject read(JsonValue json) {
        json.withKeys("name", "mesh", "slot", "position", "rotation", "scale", "size", "visible", "parts");
        Map<String, PartSetup> parts = new HashMap<>();
        json.get("parts", JsonValue::members, Map.<String, JsonValue>of())
                .forEach((name, part) -> parts.put(name, part(part)));
        return new SceneObject(
                json.get("name", JsonValue::text, ""),
                mesh(json.require("mesh")),
                json.get("slot", Values::slot, 0),
                new Transform(
                        json.get("position", Values::vector, Vec3.ZERO),
                        json.get("rotation", Values::vector, Vec3.ZERO),
                        json.get("scale", ObjectJson::scale, Vec3.ONE)),
                json.find("size").map(size -> size.number(Range.POSITIVE)).orElse(null),
                json.get("visible", JsonValue::bool, true),
                parts);
    }

    JsonObject write(SceneObject object) {
        Transform transform = object.transform();
        Vec3 scale = transform.scale();
        JsonObject parts = JsonObject.block();
        object.parts().forEach((name, part) -> parts.put(name, write(part)));
        return JsonObject.line()
                .put("name", object.name(), "")
                .put("mesh", write(object.mesh()))
                .put("slot", object.slot())
                .put("position", Values.list(transform.position()), Values.list(Vec3.ZERO))
                .put("rotation", Values.list(transform.rotationDegrees()), Values.list(Vec3.ZERO))
                .put("scale", scale.equals(Vec3.all(scale.x())) ? scale.x() : Values.list(scale), 1f)
                .put("size", object.sizeMetres())
                .put("visible", object.visible(), true)
                .putObject("parts", parts);
    }

    private String write(MeshSource mesh) {
        if (mesh instanceof MeshSource.BuiltIn builtIn) {
            return Keywords.of(builtIn.mesh());
        }
        String path = references.write(((MeshSource.File) mesh).file());
        return path.contains(".") ? path : "./" + path;
    }

    private JsonObject write(PartSetup part) {
        JsonObject json = JsonObject.line()
                .put("slot", part.slot())
                .put("metalSlot", part.metalSlot())
                .put("albedoMap", references.writeIfAny(part.albedoMap()))
                .put("normalMap", references.writeIfAny(part.normalMap()))
                .put("roughnessMap", references.writeIfAny(part.roughnessMap()))
                .put("occlusionMap", references.writeIfAny(part.occlusionMap()))
                .put("alphaCutoff", part.alphaCutoff())
                .put("flipMaps", part.flipMaps(), false)
                .put("flipGreen", part.flipGreen(), false);
        PartSetup.IdMap idMap = part.idMap();
        if (idMap != null) {
            JsonObject map = JsonObject.line()
                    .put("image", references.write(idMap.image()))
                    .putList(
                            "regions",
                            idMap.regions(),
                            region -> JsonObject.line()
                                    .put("color", "#" + HexFormat.of().toHexDigits(region.colour(), 6))
                                    .put("slot", region.slot()));
            json.put("idMap", map);
        }
        return json;
    }

    /** A file has an extension and a built-in has none, so that new built-ins never capture a saved name. */
    private MeshSource mesh(JsonValue json) {
        if (json.text().contains(".")) {
            return new MeshSource.File(references.read(json));
        }
        Optional<BuiltInMesh> builtIn = Keywords.find(BuiltInMesh.class, json.text());
        return new MeshSource.BuiltIn(builtIn.orElseThrow(
                () -> json.mismatch("a model's file or one of " + String.join(", ", Keywords.all(BuiltInMesh.class)))));
    }

    private static Vec3 scale(JsonValue json) {
        return json.isList() ? Values.vector(json) : Vec3.all(json.number(Range.ANY));
    }

    private PartSetup part(JsonValue json) {
        json.withKeys(
                "slot",
                "metalSlot",
                "albedoMap",
                "normalMap",
                "roughnessMap",
                "occlusionMap",
                "idMap",
                "alphaCutoff",
                "flipMaps",
                "flipGreen");
        return new PartSetup(
                json.find("slot").map(Values::slot).orElse(null),
                json.find("metalSlot").map(Values::slot).orElse(null),
                path(json, "albedoMap"),
                path(json, "normalMap"),
                path(json, "roughnessMap"),
                path(json, "occlusionMap"),
                json.find("idMap").map(this::idMap).orElse(null),
                json.find("alphaCutoff")
                        .map(cutoff -> cutoff.number(Range.UNIT))
                        .orElse(null),
                json.get("flipMaps", JsonValue::bool, false),
                json.get("flipGreen", JsonValue::bool, false));
    }

    private @Nullable Path path(JsonValue json, String key) {
        return json.find(key).map(references::read).orElse(null);
    }

    private PartSetup.IdMap idMap(JsonValue json) {
        json.withKeys("image", "regions");
        List<PartSetup.IdRegion> regions = json.items("regions", SlotMap.MAX_REGIONS).stream()
                .map(ObjectJson::region)
                .toList();
        return new PartSetup.IdMap(references.read(json.require("image")), regions);
    }

    private static PartSetup.IdRegion region(JsonValue json) {
        JsonValue colour = json.withKeys("color", "slot").require("color");
        if (!colour.text().matches("#\\p{XDigit}{6}")) {
            throw colour.mismatch("a colour such as \"#ff8000\"");
        }
        return new PartSetup.IdRegion(HexFormat.fromHexDigits(colour.text(), 1, 7), Values.slot(json.require("slot")));
    }
}
