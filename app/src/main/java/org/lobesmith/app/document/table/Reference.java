package org.lobesmith.app.document.table;

import java.util.List;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

/**
 * The albedo and tint of a real substance. The metals' and the skins' colours are from physicallybased.info, by Anton
 * Palmqvist (CC0), with gold's red held to 1; those of hair and glass are chosen by eye.
 */
public record Reference(String name, Rgb albedo, Tint tint) {

    /** A metal's colour goes in the albedo, so that all metals share one tint ID. */
    private static final List<Reference> METALS = List.of(
            of("Aluminium", 0.916f, 0.923f, 0.924f, Tint.METAL),
            of("Brass", 0.91f, 0.778f, 0.423f, Tint.METAL),
            of("Chromium", 0.654f, 0.685f, 0.701f, Tint.METAL),
            of("Cobalt", 0.699f, 0.704f, 0.671f, Tint.METAL),
            of("Copper", 0.932f, 0.623f, 0.522f, Tint.METAL),
            of("Gold", 1, 0.773f, 0.307f, Tint.METAL),
            of("Iron", 0.53f, 0.513f, 0.494f, Tint.METAL),
            of("Lead", 0.626f, 0.64f, 0.693f, Tint.METAL),
            of("Nickel", 0.697f, 0.641f, 0.563f, Tint.METAL),
            of("Platinum", 0.765f, 0.73f, 0.676f, Tint.METAL),
            of("Silver", 0.991f, 0.985f, 0.974f, Tint.METAL),
            of("Stainless steel", 0.669f, 0.639f, 0.598f, Tint.METAL),
            of("Titanium", 0.441f, 0.4f, 0.361f, Tint.METAL),
            of("Tungsten", 0.537f, 0.536f, 0.519f, Tint.METAL),
            of("Zinc", 0.808f, 0.844f, 0.865f, Tint.METAL));

    private static final List<Reference> SKINS = List.of(
            of("Type I, palest", 0.847f, 0.638f, 0.552f, Tint.SKIN),
            of("Type II", 0.799f, 0.485f, 0.347f, Tint.SKIN),
            of("Type III", 0.623f, 0.433f, 0.343f, Tint.SKIN),
            of("Type IV", 0.436f, 0.227f, 0.131f, Tint.SKIN),
            of("Type V", 0.283f, 0.148f, 0.079f, Tint.SKIN),
            of("Type VI, darkest", 0.09f, 0.05f, 0.02f, Tint.SKIN));

    private static final List<Reference> HAIRS = List.of(
            of("Black", 0.018f, 0.014f, 0.012f, Tint.HAIR),
            of("Brown", 0.13f, 0.055f, 0.025f, Tint.HAIR),
            of("Auburn", 0.27f, 0.06f, 0.02f, Tint.HAIR),
            of("Ginger", 0.5f, 0.16f, 0.04f, Tint.HAIR),
            of("Blond", 0.62f, 0.42f, 0.19f, Tint.HAIR),
            of("Grey", 0.52f, 0.52f, 0.54f, Tint.HAIR));

    private static final List<Reference> GLASSES = List.of(
            of("Clear", 0.8f, 0.88f, 0.92f, Tint.PLASTIC),
            of("Smoked", 0.02f, 0.02f, 0.025f, Tint.PLASTIC),
            of("Bottle green", 0.04f, 0.36f, 0.09f, Tint.PLASTIC),
            of("Amber", 0.8f, 0.3f, 0.02f, Tint.PLASTIC),
            of("Cobalt blue", 0.03f, 0.1f, 0.7f, Tint.PLASTIC));

    /** The substances that suit a kind. */
    public static List<Reference> suiting(Kind kind) {
        return switch (kind) {
            case STANDARD -> METALS;
            case SKIN -> SKINS;
            case HAIR -> HAIRS;
            case TRANSPARENT -> GLASSES;
        };
    }

    public Surface applyTo(Surface surface) {
        return surface.withAlbedo(albedo).withTint(tint);
    }

    private static Reference of(String name, float r, float g, float b, Tint tint) {
        return new Reference(name, new Rgb(r, g, b), tint);
    }
}
