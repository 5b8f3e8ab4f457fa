package org.lobesmith.app.export.atlas;

import static java.util.stream.Collectors.joining;

import java.util.StringJoiner;
import org.lobesmith.renderer.ShadingSource;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Masking;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.WordLayout;

/** Wraps the viewport's shading function in the lookups and constants of one atlas. */
final class ShaderLibrary {
    private ShaderLibrary() {}

    static String source(Atlas atlas, ShaderLanguage language) {
        return language.translate(Template.read("shaders/library.glsl")
                .with("slots", SlotConstants.lines(atlas.materials(), "#define LOBESMITH_SLOT_%s %d"))
                .with("layout", layout(atlas))
                .with(
                        "textures",
                        Template.read("shaders/textures." + language.extension())
                                .text())
                .with("shading", ShadingSource.glsl())
                .with("lobeCount", atlas.fits().size())
                .with("ggxRatios", ggxRatios(atlas))
                .text());
    }

    private static String ggxRatios(Atlas atlas) {
        return atlas.fits().stream()
                .map(fit -> Literals.code((float) Math.sqrt(fit.width())))
                .collect(joining(", "));
    }

    private static String layout(Atlas atlas) {
        WordLayout layout = atlas.packed().layout();
        StringJoiner defines = new StringJoiner("\n#define LOBESMITH_", "#define LOBESMITH_", "")
                .add("TINT_SHIFT " + WordLayout.ROUGHNESS_BITS)
                .add("LOBE_SHIFT " + layout.lobeShift())
                .add("KIND_SHIFT " + layout.kindShift())
                .add("TILE_COLUMNS " + (float) Atlas.TILE_COLUMNS)
                .add("TILE_ROWS " + (float) atlas.tileRows())
                .add("LOBE_SIZE " + (float) Painting.SIZE)
                .add("MASKING_SIZE " + (float) Masking.SIZE)
                .add("MIN_ROUGHNESS " + RoughnessTable.MIN_ROUGHNESS);
        for (Kind kind : Kind.values()) {
            defines.add("KIND_" + kind.name() + " " + kind.code());
        }
        for (Orientation orientation : Orientation.values()) {
            defines.add("ORIENTATION_" + orientation.name() + " " + orientation.code());
        }
        return defines.toString();
    }
}
