package org.lobesmith.app.export.atlas;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.renderer.builtin.Lazy;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.GgxFit;
import org.lobesmith.renderer.material.Masking;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.PackedTable;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Tint;

/** A project's slots, packed and laid out as textures. Textures are made when a target first asks for them. */
public final class Atlas {
    public static final int TILE_COLUMNS = 8;
    public static final int TINT_COLUMNS = 256;

    private final Project project;
    private final PackedTable packed;
    private final Lazy<List<Painting>> weights;
    private final Lazy<List<GgxFit>> fits;
    private final Lazy<List<Texels>> tables = new Lazy<>(this::layOut);

    public Atlas(Project project) {
        this.project = project;
        // Painting the lobes is the slow part of packing, and each keeps its result.
        materials().parallelStream().forEach(project::resolve);
        PackedTable table = PackedTable.pack(project.table());
        Lazy<List<Painting>> tiles = new Lazy<>(
                () -> table.lobes().parallelStream().map(LobeTile::weights).toList());
        this.packed = table;
        this.weights = tiles;
        this.fits =
                new Lazy<>(() -> tiles.get().parallelStream().map(GgxFit::of).toList());
    }

    public Project project() {
        return project;
    }

    public PackedTable packed() {
        return packed;
    }

    /** The materials in slots, lowest first. Those that wait in the library are no part of an export. */
    public List<NamedMaterial> materials() {
        return Slots.inOrder(project);
    }

    /** Every table, in the order of {@link Table}. */
    public List<Texels> tables() {
        return tables.get();
    }

    /** The tables that come as an EXR and a PNG form. */
    public List<Texels> floatTables() {
        return tables().subList(1, tables().size());
    }

    /** The nearest GGX, by lobe ID. */
    List<GgxFit> fits() {
        return fits.get();
    }

    int tileRows() {
        return (packed.lobes().size() + TILE_COLUMNS - 1) / TILE_COLUMNS;
    }

    private List<Texels> layOut() {
        List<FloatBuffer> lobes = weights.get().stream().map(Painting::rgb).toList();
        List<FloatBuffer> maskings = weights.get().parallelStream()
                .map(lobe -> lobe.masking().table())
                .toList();
        return List.of(
                Texels.of(Table.MATERIALS, image(MaterialTable.SLOTS, 1, (slot, row) -> word(slot))),
                Texels.of(Table.TINTS, image(TINT_COLUMNS, 2, this::tint)),
                Texels.of(Table.ROUGHNESS, image(RoughnessTable.SIZE, 1, (id, row) -> roughness(id))),
                Texels.of(Table.LOBES, tiles(lobes, Painting.SIZE)),
                Texels.of(Table.MASKING, tiles(maskings, Masking.SIZE)));
    }

    private Rgb word(int slot) {
        int word = packed.word(slot);
        return new Rgb((word & 0xff) / 255f, (word >> 8 & 0xff) / 255f, (word >> 16) / 255f);
    }

    private Rgb tint(int id, int row) {
        Tint tint = id < packed.tints().size() ? packed.tints().get(id) : new Tint(Rgb.BLACK, 0);
        return row == 0 ? tint.rgb() : Rgb.grey(tint.fromAlbedo());
    }

    private Rgb roughness(int id) {
        return Rgb.grey(project.roughness().roughness(id));
    }

    /** Lays out square tiles of grey or RGB values. Unused tiles are black. */
    private FloatImage tiles(List<FloatBuffer> tiles, int size) {
        int width = TILE_COLUMNS * size;
        float[] rgba = new float[4 * width * tileRows() * size];
        IntStream.range(0, tiles.size()).parallel().forEach(id -> {
            float[] tile = new float[tiles.get(id).capacity()];
            tiles.get(id).get(0, tile);
            int channels = tile.length / (size * size);
            int nextChannel = channels == 1 ? 0 : 1;
            for (int y = 0, from = 0; y < size; y++) {
                int to = 4 * ((id / TILE_COLUMNS * size + y) * width + id % TILE_COLUMNS * size);
                for (int x = 0; x < size; x++, from += channels, to += 4) {
                    rgba[to] = tile[from];
                    rgba[to + 1] = tile[from + nextChannel];
                    rgba[to + 2] = tile[from + 2 * nextChannel];
                    rgba[to + 3] = 1;
                }
            }
        });
        return new FloatImage(width, tileRows() * size, rgba);
    }

    private interface Picture {
        Rgb at(int x, int y);
    }

    private static FloatImage image(int width, int height, Picture picture) {
        float[] rgba = new float[4 * width * height];
        for (int y = 0, at = 0; y < height; y++) {
            for (int x = 0; x < width; x++, at += 4) {
                Rgb colour = picture.at(x, y);
                rgba[at] = colour.r();
                rgba[at + 1] = colour.g();
                rgba[at + 2] = colour.b();
                rgba[at + 3] = 1;
            }
        }
        return new FloatImage(width, height, rgba);
    }
}
