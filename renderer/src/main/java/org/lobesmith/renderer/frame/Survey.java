package org.lobesmith.renderer.frame;

import java.util.Optional;

/** The nearest surface at each pixel of a frame, transparent ones included. It is immutable, and needs no OpenGL. */
public interface Survey {
    int width();

    int height();

    /** The slot at a pixel counted from the top left, or -1 for the background and outside the picture. */
    int slotAt(int x, int y);

    /** The surface at a pixel counted from the top left. */
    Optional<SurfacePoint> at(int x, int y);
}
