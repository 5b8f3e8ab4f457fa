package org.lobesmith.renderer.frame;

/** The parts of the renderer that can be switched off. */
public enum Effect {
    /** Light from the environment. Off, it is still the background. */
    ENVIRONMENT,
    SHADOWS,
    OCCLUSION,
    /** Scattering and transmission. Off, skin keeps only its Kelemen highlight. */
    SKIN,
    /** Off, hair shades as a standard material. */
    HAIR,
    /** Off, transparent slots are drawn opaque. */
    TRANSPARENTS,
    PARTICLES,
    BLOOM
}
