package org.lobesmith.renderer.material;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Objects;
import org.lobesmith.renderer.image.Rgb;

/**
 * All of a material but its lobe. Every kind's settings are kept, so that trying another kind loses nothing.
 *
 * @param angleDegrees turns the {@link Orientation#UV} tangent anticlockwise. Hair cards run along v at 0.
 * @param opacity of a {@link Kind#TRANSPARENT} surface; it dims diffuse light, not reflections
 */
@RecordBuilder
public record Surface(
        Kind kind,
        Rgb albedo,
        Tint tint,
        int roughnessId,
        Orientation orientation,
        float angleDegrees,
        float opacity,
        Skin skin,
        Hair hair)
        implements SurfaceBuilder.With {

    public static final Surface DEFAULT = new Surface(
            Kind.STANDARD, Rgb.grey(0.5f), Tint.PLASTIC, 23, Orientation.UPRIGHT, 0, 0.3f, Skin.DEFAULT, Hair.DEFAULT);

    public Surface {
        Objects.checkIndex(roughnessId, RoughnessTable.SIZE);
    }
}
