package org.lobesmith.renderer.material;

import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * The settings of hair beyond its tint and roughness.
 *
 * @param shift the cuticle's tilt: R lies at -2 times it, TT at 1 and TRT at 4
 * @param backlight a multiplier on TT
 * @param shadowMillimetres the depth of hair that dims light to 1/e
 */
@RecordBuilder
public record Hair(float shift, float backlight, float shadowMillimetres) implements HairBuilder.With {
    public static final Hair DEFAULT = new Hair(0.035f, 1, 8);
}
