package org.lobesmith.app.studio.viewport;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.renderer.frame.SurfacePoint;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.PackedTable;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.material.WordLayout;
import org.lobesmith.ui.control.Numbers;

/** The lookups that lead from one pixel to its specular colour, with their real numbers. */
record PixelChain(String title, List<Link> links) {
    /** One step, with the colour that it yields, if any. */
    record Link(String name, String value, Optional<Rgb> color) {
        Link(String name, String value) {
            this(name, value, Optional.empty());
        }

        Link(String name, Rgb color) {
            this(name, text(color), Optional.of(color));
        }
    }

    /** Packs the table, and so paints lobes: never call this on the JavaFX thread. */
    static PixelChain of(Project project, SurfacePoint point) {
        MaterialTable table = project.table();
        PackedTable packed = PackedTable.pack(table);
        int slot = point.slot();
        Optional<NamedMaterial> material = project.materialIn(slot);
        WordLayout.Ids ids = packed.slots().get(slot);
        Tint tint = packed.tints().get(ids.tintId());
        return new PixelChain(
                "Slot " + slot + "  " + material.map(NamedMaterial::name).orElse("(empty)"),
                List.of(
                        new Link(
                                "Word",
                                String.format(Locale.ROOT, "0x%05X  ", packed.word(slot)) + Binder.title(ids.kind())),
                        new Link(
                                "Lobe ID",
                                ids.lobeId() + " → "
                                        + material.map(NamedMaterial::lobe).orElse("GGX")),
                        new Link("Roughness ID", ids.roughnessId() + " → " + roughness(table, ids, point)),
                        new Link(
                                "Tint ID",
                                ids.tintId() + " → " + text(tint.rgb()) + "  a " + text(tint.fromAlbedo()),
                                Optional.of(tint.rgb())),
                        new Link("Albedo", point.albedo()),
                        new Link("albedo × a + rgb", tint.specularColour(point.albedo())),
                        new Link("Diffuse", tint.diffuseColour(point.albedo()))));
    }

    private static String roughness(MaterialTable table, WordLayout.Ids ids, SurfacePoint point) {
        float listed = table.roughness().roughness(ids.roughnessId());
        return text(listed) + (Math.abs(point.roughness() - listed) < 0.005 ? "" : ", here " + text(point.roughness()));
    }

    private static String text(Rgb color) {
        return text(color.r()) + "  " + text(color.g()) + "  " + text(color.b());
    }

    private static String text(float value) {
        return Numbers.format(value, 3);
    }
}
