package org.lobesmith.renderer.scene;

/** Immutable shape data. It is compared by identity and uploaded once, so reuse it from frame to frame. */
public sealed interface Geometry permits Mesh, Strands {
    Box bounds();
}
