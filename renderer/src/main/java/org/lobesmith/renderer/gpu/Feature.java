package org.lobesmith.renderer.gpu;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Shader code that a frame or a batch may not need. Each becomes a {@code const bool WITH_NAME}, so shaders stay plain
 * GLSL and the compiler drops what is off.
 */
public enum Feature {
    /** Maps, vertex colours or a tangent that is not upright; in the G-buffer, the target that holds them. */
    DETAIL,
    /** The G-buffer is its first target alone: a moving frame of plain, small shapes needs no more. */
    LEAN,
    /** Fragments may be discarded. */
    HOLES,
    STRANDS,
    SKIN,
    HAIR,
    /** The program is for the tiles that some light reaches. */
    LIGHT,
    /** Point lights without shadows. */
    PLAIN_LIGHTS,
    /** Directional, spot and shadowed lights. */
    SHAPED_LIGHTS,
    /** There are so many lights that culling them for four times as many tiles pays. */
    SMALL_TILES,
    SHADOWS,
    ENVIRONMENT,
    OCCLUSION,
    /** The background is an image rather than a colour. */
    PANORAMA,
    PARTICLES,
    /** Sprites write their colour. */
    COLOUR,
    /** Sprites write the moments of their depth. */
    MOMENTS,
    BLOOM;

    /** Those of the given features that are in the set. */
    public static Set<Feature> among(Set<Feature> features, Feature... wanted) {
        Set<Feature> common = EnumSet.copyOf(List.of(wanted));
        common.retainAll(features);
        return common;
    }

    /** Adds this feature to the set if it is needed. */
    public void addTo(Set<Feature> features, boolean needed) {
        if (needed) {
            features.add(this);
        }
    }
}
