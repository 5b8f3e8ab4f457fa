package org.lobesmith.app.document.table;

import java.util.Arrays;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

/**
 * The values with which a kind first looks right.
 *
 * @param smoothest with {@code roughest}, the range of roughness in which the kind is believable
 */
public record KindStart(
        Rgb albedo, Tint tint, Orientation orientation, float roughness, float smoothest, float roughest) {

    /**
     * Changes a surface's kind, and takes the kind's start for whatever the artist has not made their own: a stock
     * albedo, tint, orientation or roughness, and a roughness at which the kind would not be recognised. Any
     * albedo suits a standard material, so that keeps the one it had.
     */
    public static Surface become(Surface surface, Kind kind, RoughnessTable table) {
        if (surface.kind() == kind) {
            return surface;
        }
        KindStart old = of(surface.kind());
        KindStart start = of(kind);
        float roughness = table.roughness(surface.roughnessId());
        boolean keepsRoughness = surface.roughnessId() != table.nearestId(old.roughness)
                && roughness >= start.smoothest
                && roughness <= start.roughest;
        boolean stockAlbedo = surface.albedo().equals(old.albedo)
                || Reference.suiting(surface.kind()).stream()
                        .map(Reference::albedo)
                        .anyMatch(surface.albedo()::equals);
        boolean stockTint = surface.tint().equals(old.tint)
                || (kind != Kind.STANDARD
                        && Arrays.stream(Finish.values()).map(Finish::tint).anyMatch(surface.tint()::equals));
        return surface.withKind(kind)
                .withAlbedo(stockAlbedo && kind != Kind.STANDARD ? start.albedo : surface.albedo())
                .withTint(stockTint ? start.tint : surface.tint())
                .withOrientation(surface.orientation() == old.orientation ? start.orientation : surface.orientation())
                .withRoughnessId(keepsRoughness ? surface.roughnessId() : table.nearestId(start.roughness));
    }

    private static KindStart of(Kind kind) {
        return switch (kind) {
            case STANDARD -> new KindStart(Surface.DEFAULT.albedo(), Tint.PLASTIC, Orientation.UPRIGHT, 0.4f, 0, 1);
            case SKIN -> like(Reference.suiting(kind).get(2), Orientation.UPRIGHT, 0.45f, 0.25f, 0.7f);
            case HAIR -> like(Reference.suiting(kind).get(1), Orientation.UV, 0.33f, 0.2f, 0.55f);
            case TRANSPARENT -> like(Reference.suiting(kind).get(0), Orientation.UPRIGHT, 0.16f, 0, 0.35f);
        };
    }

    private static KindStart like(
            Reference reference, Orientation orientation, float roughness, float smoothest, float roughest) {
        return new KindStart(reference.albedo(), reference.tint(), orientation, roughness, smoothest, roughest);
    }
}
