package org.lobesmith.app.studio.thumbnail;

import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Surface;

/** What a thumbnail shows. Making one paints nothing, so the JavaFX thread may. */
public record Swatch(Lobe lobe, Style style) {

    /** How the lobe is shown. */
    public sealed interface Style {}

    /** On a sphere in the studio; {@code roughness} is what the surface's roughness ID stands for. */
    public record Lit(Surface surface, float roughness) implements Style {}

    /** As the painting itself. */
    public record Flat() implements Style {}

    public static Swatch of(Project project, NamedMaterial material) {
        return lit(project.lobe(material.lobe()).orElseThrow(), material.surface(), project.roughness());
    }

    public static Swatch lit(Lobe lobe, Surface surface, RoughnessTable table) {
        return new Swatch(lobe, new Lit(surface, table.roughness(surface.roughnessId())));
    }

    public static Swatch flat(Lobe lobe) {
        return new Swatch(lobe, new Flat());
    }
}
