package org.lobesmith.renderer.gpu;

/** The inputs of {@code surface.vert}, and where they are bound. */
public enum Attribute {
    POSITION(0, 3),
    NORMAL(1, 3),
    TANGENT(2, 4),
    UV(3, 2),
    COLOUR(4, 4),
    /** From here on they are per instance, starting with three rows of its transform. */
    INSTANCE(5, 4),
    ALBEDO_AND_SLOT(8, 4),
    PLACEMENT(9, 4);

    public final int location;
    final int components;

    Attribute(int location, int components) {
        this.location = location;
        this.components = components;
    }
}
