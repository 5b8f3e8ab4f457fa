package org.lobesmith.renderer.material;

import org.lobesmith.renderer.image.Rgb;

/**
 * Turns an albedo into specular and diffuse colours, by Bungie's formula.
 *
 * @param fromAlbedo the tint's alpha: a multiplier on albedo, never an opacity
 */
public record Tint(Rgb rgb, float fromAlbedo) {
    public static final Tint PLASTIC = new Tint(Rgb.grey(0.04f), 0);
    public static final Tint METAL = new Tint(Rgb.BLACK, 1);
    public static final Tint SKIN = new Tint(Rgb.grey(0.028f), 0);
    public static final Tint HAIR = new Tint(Rgb.grey(0.0465f), 0);

    public Tint {
        fromAlbedo += 0f; // -0 and 0 are one tint
    }

    public Rgb specularColour(Rgb albedo) {
        return albedo.times(fromAlbedo).plus(rgb).atMost(1);
    }

    public Rgb diffuseColour(Rgb albedo) {
        return albedo.times(Math.max(0, 1 - fromAlbedo - rgb.max()));
    }
}
