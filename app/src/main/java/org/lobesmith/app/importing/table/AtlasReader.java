package org.lobesmith.app.importing.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.export.atlas.Atlas;
import org.lobesmith.app.export.atlas.LobeTile;
import org.lobesmith.app.export.atlas.Manifest;
import org.lobesmith.app.export.atlas.Table;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.app.io.json.JsonValue;
import org.lobesmith.app.io.project.LobeJson;
import org.lobesmith.app.io.project.MaterialJson;
import org.lobesmith.app.io.project.References;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.material.WordLayout;

/** Reads an exported atlas back, and refuses one whose manifest and textures disagree. */
final class AtlasReader {
    private final Path file;
    private final JsonValue manifest;
    private final WordLayout layout;

    private AtlasReader(Path file) {
        this.file = file;
        this.manifest = JsonValue.read(file);
        JsonValue format = manifest.require("format");
        if (format.integer(1, Integer.MAX_VALUE) > Manifest.FORMAT) {
            throw format.error("this atlas is from a newer Lobesmith; this one reads format " + Manifest.FORMAT);
        }
        manifest.withKeys("format", "lobeBits", "tintBits", "lobeCount", "files", "lobes", "materials");
        int fewest = WordLayout.EXPORTABLE.get(0).lobeBits();
        int lobeBits = manifest.require("lobeBits").integer(fewest, fewest + WordLayout.EXPORTABLE.size() - 1);
        this.layout = WordLayout.EXPORTABLE.get(lobeBits - fewest);
    }

    static Incoming read(Path file) {
        AtlasReader reader = new AtlasReader(file);
        return new Incoming(reader.materials(), reader.lobes(), reader.roughness(), List.of());
    }

    private List<NamedMaterial> materials() {
        Path wordsFile = file.resolveSibling(Table.MATERIALS.png());
        ByteImage words = Images.readBytes(wordsFile);
        checkSize(wordsFile, words.width(), words.height(), MaterialTable.SLOTS, 1);
        FloatImage tints = table(Table.TINTS, Atlas.TINT_COLUMNS, 2);
        Map<String, Integer> lobeIds = new TreeMap<>();
        for (JsonValue lobe : lobeEntries()) {
            if (lobeIds.put(lobe.require("name").text(), lobeId(lobe)) != null) {
                throw lobe.error("two lobes have this name");
            }
        }

        List<NamedMaterial> materials = new ArrayList<>();
        Set<Object> seen = new HashSet<>();
        for (JsonValue json : manifest.require("materials").items()) {
            NamedMaterial material = MaterialJson.read(json, "lobeId", "tintId", "ggxRoughness");
            int slot = json.require("slot").integer(0, MaterialTable.SLOTS - 1);
            int tintId = json.require("tintId").integer(0, layout.tintCapacity() - 1);
            WordLayout.Ids ids = new WordLayout.Ids(
                    material.surface().roughnessId(),
                    tintId,
                    lobeId(json),
                    material.surface().kind());
            int word = words.channel(slot, 0, 0) | words.channel(slot, 0, 1) << 8 | words.channel(slot, 0, 2) << 16;
            if (!seen.add(slot) || !seen.add(material.name())) {
                throw json.error("an earlier material has this slot or this name");
            } else if (word != layout.encode(ids)) {
                throw disagreement(json, "its IDs and kind are", Table.MATERIALS.png());
            } else if (!material.surface()
                    .tint()
                    .equals(new Tint(tints.rgb(tintId, 0), tints.rgb(tintId, 1).r()))) {
                throw disagreement(json, "its tint is", Table.TINTS.exr());
            } else if (lobeIds.getOrDefault(material.lobe(), -1) != ids.lobeId()) {
                throw json.error("\"lobes\" has no \"" + material.lobe() + "\" with lobe ID " + ids.lobeId());
            }
            materials.add(material);
        }
        return materials;
    }

    private static FileException disagreement(JsonValue material, String what, String texture) {
        return material.error(what + " not what " + texture + " holds; one was edited, or they are from two exports");
    }

    /** A recipe counts only while it still paints its tile. Paintings of two IDs stay unequal, so that they pack alike. */
    private List<Lobe> lobes() {
        int rows = (lobeCount() + Atlas.TILE_COLUMNS - 1) / Atlas.TILE_COLUMNS;
        FloatImage tiles = table(Table.LOBES, Atlas.TILE_COLUMNS * Painting.SIZE, rows * Painting.SIZE);
        List<JsonValue> entries = lobeEntries();
        List<Optional<Lobe>> recipes =
                entries.parallelStream().map(entry -> recipe(entry, tiles)).toList();
        Map<Integer, Painting> paintings = new TreeMap<>();
        for (int at = 0; at < entries.size(); at++) {
            int id = lobeId(entries.get(at));
            recipes.get(at).ifPresent(lobe -> paintings.putIfAbsent(id, lobe.painting()));
        }

        List<Lobe> lobes = new ArrayList<>();
        for (int at = 0; at < entries.size(); at++) {
            String name = entries.get(at).require("name").text();
            int id = lobeId(entries.get(at));
            if (!paintings.containsKey(id)) {
                Painting weights = tile(tiles, id);
                paintings.put(
                        id,
                        IntStream.range(0, layout.lobeCapacity())
                                .mapToObj(halvings -> LobeTile.painting(weights, halvings))
                                .filter(painting -> !paintings.containsValue(painting))
                                .findFirst()
                                .orElse(weights));
            }
            LobeBase image = new LobeBase.Image(Objects.requireNonNull(paintings.get(id)), null);
            lobes.add(recipes.get(at).map(lobe -> lobe.withName(name)).orElseGet(() -> Lobe.of(name, image)));
        }
        return lobes;
    }

    private Optional<Lobe> recipe(JsonValue entry, FloatImage tiles) {
        return entry.withKeys("name", "lobeId", "recipe")
                .find("recipe")
                .map(recipe -> LobeJson.read(
                        recipe.withKeys("name", "preset", "parameters", "profile", "rotation", "scale"),
                        References.ABSOLUTE))
                .filter(lobe -> LobeTile.weights(lobe.painting()).equals(tile(tiles, lobeId(entry))));
    }

    private static Painting tile(FloatImage tiles, int id) {
        int left = id % Atlas.TILE_COLUMNS * Painting.SIZE;
        int top = id / Atlas.TILE_COLUMNS * Painting.SIZE;
        float[] rgb = new float[3 * Painting.TEXELS];
        for (int texel = 0; texel < Painting.TEXELS; texel++) {
            int from = (top + texel / Painting.SIZE) * tiles.width() + left + texel % Painting.SIZE;
            System.arraycopy(tiles.rgba(), 4 * from, rgb, 3 * texel, 3);
        }
        return Painting.of(rgb);
    }

    private RoughnessTable roughness() {
        FloatImage values = table(Table.ROUGHNESS, RoughnessTable.SIZE, 1);
        try {
            return new RoughnessTable(IntStream.range(0, RoughnessTable.SIZE)
                    .mapToObj(id -> values.rgb(id, 0).r())
                    .toList());
        } catch (IllegalArgumentException refusal) {
            throw new FileException(file.resolveSibling(Table.ROUGHNESS.exr()), String.valueOf(refusal.getMessage()))
                    .causedBy(refusal);
        }
    }

    private List<JsonValue> lobeEntries() {
        return manifest.items("lobes", MaterialTable.SLOTS);
    }

    private int lobeCount() {
        return manifest.require("lobeCount").integer(1, layout.lobeCapacity());
    }

    private int lobeId(JsonValue json) {
        return json.require("lobeId").integer(0, lobeCount() - 1);
    }

    private FloatImage table(Table table, int width, int height) {
        Path exr = file.resolveSibling(table.exr());
        FloatImage image = Images.readLinear(exr);
        checkSize(exr, image.width(), image.height(), width, height);
        return image;
    }

    private static void checkSize(Path file, int width, int height, int dueWidth, int dueHeight) {
        if (width != dueWidth || height != dueHeight) {
            throw new FileException(
                    file, "it is " + width + " x " + height + "; this atlas needs " + dueWidth + " x " + dueHeight);
        }
    }
}
