package org.lobesmith.app.io.model;

import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;

/**
 * What a model's file says of a part's look, from which an import makes a slot. Numbers run from 0 to 1.
 *
 * @param name empty if the file gives none
 * @param roughness perceptual; with a roughness map, its mean
 */
public record SourceMaterial(String name, Kind kind, Rgb albedo, boolean metal, float roughness, float opacity) {
    static final SourceMaterial PLAIN = new SourceMaterial("", Kind.STANDARD, Rgb.grey(0.5f), false, 0.4f, 1);

    /** Brings any number from a file, NaN included, to between 0 and 1. */
    static float unit(float value) {
        return value > 0 ? Math.min(1, value) : 0;
    }

    static Rgb colour(float[] rgb) {
        return new Rgb(unit(rgb[0]), unit(rgb[1]), unit(rgb[2]));
    }
}
