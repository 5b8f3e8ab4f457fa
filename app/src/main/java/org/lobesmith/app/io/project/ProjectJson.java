package org.lobesmith.app.io.project;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lobesmith.app.document.ExportSetup;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.io.Limits;
import org.lobesmith.app.io.json.JsonObject;
import org.lobesmith.app.io.json.JsonValue;
import org.lobesmith.app.io.json.Range;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.RoughnessTable;

/** A whole project as JSON, with the rules that span its parts. */
public final class ProjectJson {
    public static final int FORMAT = 1;

    private static final Range ROUGHNESSES = new Range(RoughnessTable.MIN_ROUGHNESS, 1);

    private ProjectJson() {}

    public static Project read(JsonValue json, References references) {
        // The format comes first: a newer file's new keys are not misspellings.
        json.find("format").ifPresent(ProjectJson::checkFormat);
        json.withKeys("format", "lobes", "materials", "roughness", "scene", "export");
        if (json.find("format").isEmpty()) {
            throw json.error("a project starts with \"format\": " + FORMAT);
        }
        SceneSetup scene = json.get("scene", new SceneJson(references)::read, SceneSetup.EMPTY);
        List<JsonValue> materialItems = json.items("materials", Limits.MATERIALS);
        List<NamedMaterial> materials = materials(materialItems);
        List<Lobe> lobes = lobes(json.items("lobes", Limits.LOBES), references);
        return new Project(
                withLobesOf(materialItems, lobes),
                materials,
                json.get("roughness", ProjectJson::readRoughness, RoughnessTable.DEFAULT),
                scene,
                json.find("export").map(value -> export(value, references)).orElse(null));
    }

    public static JsonObject write(Project project, References references) {
        List<JsonObject> lobes = project.lobes().parallelStream()
                .map(lobe -> LobeJson.write(lobe, references))
                .toList();
        JsonObject json = JsonObject.block()
                .put("format", FORMAT)
                .put("lobes", lobes)
                .put(
                        "materials",
                        project.materials().stream().map(MaterialJson::write).toList())
                .put("roughness", project.roughness().values(), RoughnessTable.DEFAULT.values())
                .putObject("scene", new SceneJson(references).write(project.scene()));
        ExportSetup export = project.export();
        if (export != null) {
            json.put(
                    "export",
                    JsonObject.line().put("target", export.target()).put("folder", references.write(export.folder())));
        }
        return json;
    }

    public static RoughnessTable readRoughness(JsonValue json) {
        List<Float> values = new ArrayList<>();
        for (float value : json.numbers(RoughnessTable.SIZE, ROUGHNESSES)) {
            values.add(value);
        }
        return new RoughnessTable(values);
    }

    private static void checkFormat(JsonValue json) {
        int format = json.integer(1, Integer.MAX_VALUE);
        if (format > FORMAT) {
            throw json.error("this is format " + format + ", from a newer Lobesmith; this one reads format " + FORMAT
                    + ", so update it to open the file");
        }
    }

    private static List<Lobe> lobes(List<JsonValue> items, References references) {
        List<Lobe> lobes = items.parallelStream()
                .map(item -> LobeJson.read(item, references))
                .toList();
        Set<String> names = new HashSet<>();
        for (int at = 0; at < lobes.size(); at++) {
            if (!names.add(lobes.get(at).name())) {
                throw items.get(at)
                        .error("two lobes are named \"" + lobes.get(at).name() + "\"");
            }
        }
        return lobes;
    }

    private static List<NamedMaterial> materials(List<JsonValue> items) {
        List<NamedMaterial> materials = new ArrayList<>();
        Set<String> names = new HashSet<>();
        Map<Integer, String> holders = new HashMap<>();
        for (JsonValue item : items) {
            NamedMaterial material = MaterialJson.read(item);
            Integer slot = material.slot();
            if (slot != null && holders.putIfAbsent(slot, material.name()) != null) {
                throw item.require("slot").error("slot " + slot + " already holds \"" + holders.get(slot) + "\"");
            } else if (!names.add(material.name())) {
                throw item.error("two materials are named \"" + material.name() + "\"");
            }
            materials.add(material);
        }
        return materials;
    }

    /** Checks that the lobes which materials name exist, and adds the default lobe if a material names none. */
    private static List<Lobe> withLobesOf(List<JsonValue> materials, List<Lobe> lobes) {
        List<String> names = lobes.stream().map(Lobe::name).toList();
        Set<String> known = Set.copyOf(names);
        List<Lobe> all = new ArrayList<>(lobes);
        for (JsonValue material : materials) {
            material.find("lobe").filter(name -> !known.contains(name.text())).ifPresent(name -> {
                throw name.error("there is no lobe named \"" + name.text() + "\""
                        + Keywords.nearest(name.text(), names)
                                .map(nearest -> "; the nearest is \"" + nearest + "\"")
                                .orElse(""));
            });
        }
        if (!known.contains(MaterialJson.DEFAULT_LOBE)
                && materials.stream().anyMatch(material -> material.find("lobe").isEmpty())) {
            all.add(Lobe.of(MaterialJson.DEFAULT_LOBE, LobePreset.GGX));
        }
        return all;
    }

    private static ExportSetup export(JsonValue json, References references) {
        json.withKeys("target", "folder");
        return new ExportSetup(json.get("target", JsonValue::text, "atlas"), references.read(json.require("folder")));
    }
}
