package org.lobesmith.renderer.frame;

/** What a picture shows: the final image, or one of the buffers that make it. */
public enum View {
    FINAL,
    ALBEDO,
    NORMAL,
    DEPTH,
    SLOT,
    ROUGHNESS,
    SPECULAR_COLOR,
    DIFFUSE_LIGHT,
    SPECULAR_LIGHT,
    OCCLUSION,
    PROBES,
    PARTICLE_DEPTH
}
