package org.lobesmith.renderer.gpu;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.PackedTable;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.WordLayout;

/** The lookup tables of {@code tables.glsl}: slot to word, and the word's IDs to tint, roughness and lobe. */
public final class GpuMaterials extends Owner {
    private static final int SLOTS = MaterialTable.SLOTS;
    private static final int TABLE_ROWS = 6;

    private final Texture tables = own(Texture.flat(Format.RGBA32F).resize(SLOTS, TABLE_ROWS));
    private final GpuLobes lobes = own(new GpuLobes());
    private @Nullable MaterialTable table;
    private Set<Effect> effects = Set.of();
    private WordLayout layout = WordLayout.WIDE;
    private List<Surface> surfaces = List.of();

    public void update(MaterialTable newTable, Look look) {
        if (newTable.equals(table) && look.effects().equals(effects)) {
            return;
        }
        table = null;
        Map<Integer, Material> shown = new HashMap<>(newTable.slots());
        shown.replaceAll((slot, material) -> new Material(material.lobe(), asShown(material.surface(), look)));
        MaterialTable shownTable = new MaterialTable(shown, newTable.roughness());
        PackedTable packed = PackedTable.pack(shownTable);
        layout = packed.layout();
        surfaces = IntStream.range(0, SLOTS)
                .mapToObj(slot -> shownTable.at(slot).surface())
                .toList();

        tables.upload(tableTexels(packed, newTable.roughness()));
        lobes.update(packed.lobes());
        table = newTable;
        effects = look.effects();
    }

    /** A slot's surface as it is drawn, once the effects that are off have been taken out. */
    public Surface surface(int slot) {
        return surfaces.get(slot);
    }

    /** Every slot's {@link #surface}. */
    public List<Surface> surfaces() {
        return surfaces;
    }

    public void bind(Program program) {
        program.set("uTables", tables).set("uTintBits", layout.tintBits()).set("uLobeBits", layout.lobeBits());
        lobes.bind(program);
    }

    private static Surface asShown(Surface surface, Look look) {
        return switch (surface.kind()) {
            case STANDARD -> surface;
            case SKIN ->
                look.has(Effect.SKIN)
                        ? surface
                        : surface.withSkin(surface.skin().withScatterMillimetres(0));
            case HAIR -> look.has(Effect.HAIR) ? surface : surface.withKind(Kind.STANDARD);
            case TRANSPARENT -> look.has(Effect.TRANSPARENTS) ? surface : surface.withKind(Kind.STANDARD);
        };
    }

    private float[] tableTexels(PackedTable packed, RoughnessTable roughness) {
        FloatBuffer texels = FloatBuffer.allocate(4 * SLOTS * TABLE_ROWS);
        packed.tints().forEach(tint -> put(texels, tint.rgb(), tint.fromAlbedo()));
        texels.position(4 * SLOTS);
        roughness.values().forEach(value -> put(texels, Rgb.grey(value), 0));
        texels.position(2 * 4 * SLOTS);
        // A word has at most 24 bits, which a float holds exactly.
        IntStream.range(0, SLOTS).forEach(slot -> put(texels, surface(slot).albedo(), packed.word(slot)));
        surfaces.forEach(surface -> texels.put(surface.orientation().code())
                .put((float) Math.toRadians(surface.angleDegrees()))
                .put(surface.hair().shift())
                .put(surface.hair().backlight()));
        surfaces.forEach(surface ->
                put(texels, surface.skin().distanceMetres(), surface.hair().shadowMillimetres() / 1000));
        surfaces.forEach(surface -> put(texels, Rgb.BLACK, surface.opacity()));
        return texels.array();
    }

    private static void put(FloatBuffer texels, Rgb colour, float alpha) {
        texels.put(colour.r()).put(colour.g()).put(colour.b()).put(alpha);
    }
}
