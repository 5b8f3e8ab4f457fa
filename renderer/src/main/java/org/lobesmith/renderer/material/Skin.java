package org.lobesmith.renderer.material;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.lobesmith.renderer.image.Rgb;

/** How far light travels under skin: Burley's distance per channel is {@code scatterColor * scatterMillimetres}. */
@RecordBuilder
public record Skin(Rgb scatterColor, float scatterMillimetres) implements SkinBuilder.With {
    /** Measured skin: (0.76, 0.32, 0.20) mm. */
    public static final Skin DEFAULT = new Skin(new Rgb(1, 0.42f, 0.263f), 0.76f);

    public Rgb distanceMetres() {
        return scatterColor.times(scatterMillimetres / 1000);
    }
}
