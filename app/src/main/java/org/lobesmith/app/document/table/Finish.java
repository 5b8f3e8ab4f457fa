package org.lobesmith.app.document.table;

import java.util.Optional;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Tint;

/** The families of tint that artists know by name. */
public enum Finish {
    /** A faint highlight of its own colour over the diffuse albedo. */
    PLASTIC,
    /** The albedo is the highlight's colour, and nothing is diffuse. */
    METAL,
    /** Part metal under a clear layer, as in car paint. */
    COATED;

    /** The family that a tint belongs to. One with no highlight at all belongs to none. */
    public static Optional<Finish> of(Tint tint) {
        if (tint.fromAlbedo() == 0) {
            return tint.rgb().equals(Rgb.BLACK) ? Optional.empty() : Optional.of(PLASTIC);
        }
        return Optional.of(tint.fromAlbedo() == 1 && tint.rgb().equals(Rgb.BLACK) ? METAL : COATED);
    }

    /** The family's usual tint. */
    public Tint tint() {
        return switch (this) {
            case PLASTIC -> Tint.PLASTIC;
            case METAL -> Tint.METAL;
            case COATED -> new Tint(Tint.PLASTIC.rgb(), 0.5f);
        };
    }
}
