package org.lobesmith.app.document.table;

import java.util.function.UnaryOperator;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.renderer.material.Surface;

/** What can be pasted from one material onto another. A name, a slot and a lock never are. */
public enum MaterialField {
    EVERYTHING,
    LOBE,
    ALBEDO,
    TINT,
    ROUGHNESS,
    /** With its angle. */
    ORIENTATION,
    /** With the settings of skin, hair and transparents. */
    KIND;

    /** The edit that gives a material this field of the source. */
    public UnaryOperator<NamedMaterial> takenFrom(NamedMaterial source) {
        return target -> target.withLobe(includesLobe() ? source.lobe() : target.lobe())
                .withSurface(copy(source.surface(), target.surface()));
    }

    public boolean includesLobe() {
        return this == EVERYTHING || this == LOBE;
    }

    private Surface copy(Surface from, Surface onto) {
        return switch (this) {
            case EVERYTHING -> from;
            case LOBE -> onto;
            case ALBEDO -> onto.withAlbedo(from.albedo());
            case TINT -> onto.withTint(from.tint());
            case ROUGHNESS -> onto.withRoughnessId(from.roughnessId());
            case ORIENTATION -> onto.withOrientation(from.orientation()).withAngleDegrees(from.angleDegrees());
            case KIND ->
                onto.withKind(from.kind())
                        .withOpacity(from.opacity())
                        .withSkin(from.skin())
                        .withHair(from.hair());
        };
    }
}
