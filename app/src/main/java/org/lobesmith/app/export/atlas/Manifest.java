package org.lobesmith.app.export.atlas;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.io.json.JsonObject;
import org.lobesmith.app.io.project.LobeJson;
import org.lobesmith.app.io.project.MaterialJson;
import org.lobesmith.app.io.project.References;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Masking;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.WordLayout;

/** Writes {@code atlas.json}: how to read each file, and what of each material no texture holds. */
public final class Manifest {
    public static final String FILE_NAME = "atlas.json";
    public static final int FORMAT = 1;

    private Manifest() {}

    static byte[] write(Atlas atlas) {
        return JsonObject.block()
                .put("format", FORMAT)
                .put("lobeBits", atlas.packed().layout().lobeBits())
                .put("tintBits", atlas.packed().layout().tintBits())
                .put("lobeCount", atlas.packed().lobes().size())
                .put("files", files(atlas))
                .put("lobes", lobes(atlas))
                .put(
                        "materials",
                        atlas.materials().stream()
                                .map(material -> material(atlas, material))
                                .toList())
                .toText()
                .getBytes(StandardCharsets.UTF_8);
    }

    private static JsonObject files(Atlas atlas) {
        JsonObject files = JsonObject.block();
        for (Texels texels : atlas.tables()) {
            Table table = texels.table();
            if (table == Table.MATERIALS) {
                files.put(table.png(), file(texels, 1, "rgb8-word").putAll(layout(table)));
            } else {
                files.put(table.exr(), file(texels, 1, "rgb32f").putAll(layout(table)));
                files.put(
                        table.png(),
                        file(texels, 2, "rgb8-sqrt-high-low")
                                .put("range", texels.range())
                                .put("formOf", table.exr()));
            }
        }
        return files;
    }

    private static JsonObject file(Texels texels, int planes, String encoding) {
        return JsonObject.line()
                .put("width", planes * texels.image().width())
                .put("height", texels.image().height())
                .put("encoding", encoding);
    }

    private static JsonObject layout(Table table) {
        JsonObject layout = JsonObject.line().put("filter", table.bilinear() ? "bilinear" : "nearest");
        return switch (table) {
            case MATERIALS -> layout.put("layout", "column = slot; word = red | green << 8 | blue << 16");
            case TINTS -> layout.put("layout", "column = tint ID; top row = rgb; bottom row = multiplier");
            case ROUGHNESS -> layout.put("layout", "column = roughness ID");
            case LOBES -> tiles(layout, Painting.SIZE, "W");
            case MASKING -> tiles(layout, Masking.SIZE, "sigma1");
        };
    }

    private static JsonObject tiles(JsonObject layout, int size, String content) {
        return layout.put("layout", "a tile of " + content + " per lobe ID, from the top left")
                .put("tileSize", size)
                .put("tileColumns", Atlas.TILE_COLUMNS);
    }

    /** Lobes of equal paintings share an ID, but each keeps its name. */
    private static List<JsonObject> lobes(Atlas atlas) {
        List<JsonObject> lobes = new ArrayList<>();
        for (String name :
                atlas.materials().stream().map(NamedMaterial::lobe).distinct().toList()) {
            Lobe lobe = atlas.project().lobe(name).orElseThrow();
            lobes.add(JsonObject.line()
                    .put("name", name)
                    .put("lobeId", atlas.packed().lobes().indexOf(lobe.painting()))
                    .put("recipe", recipe(lobe)));
        }
        return lobes;
    }

    /** A lobe that a few numbers make comes back as those numbers; any other comes back as its tile. */
    private static @Nullable JsonObject recipe(Lobe lobe) {
        if (!(lobe.base() instanceof LobeBase.Image) && lobe.strokes().isEmpty()) {
            return LobeJson.write(lobe, References.ABSOLUTE);
        }
        // Empty slots share the ID of a painting that is exactly GGX, and must do so again after an import.
        return lobe.painting().equals(Painting.GGX) ? recipe(Lobe.of(lobe.name(), LobePreset.GGX)) : null;
    }

    private static JsonObject material(Atlas atlas, NamedMaterial material) {
        WordLayout.Ids ids = atlas.packed().slots().get(Objects.requireNonNull(material.slot()));
        float roughness = atlas.project().roughness().roughness(ids.roughnessId());
        return JsonObject.line()
                .put("slot", material.slot())
                .put("name", material.name())
                .put("lobeId", ids.lobeId())
                .put("tintId", ids.tintId())
                .put("roughnessId", ids.roughnessId())
                .putAll(MaterialJson.writeInFull(material))
                .put(
                        "ggxRoughness",
                        Math.round(1e4f * atlas.fits().get(ids.lobeId()).roughness(roughness)) / 1e4f);
    }
}
