package org.lobesmith.renderer.material;

/** Which way a painting's x axis runs across a surface. */
public enum Orientation {
    /** Level with the horizon. */
    UPRIGHT(0),
    /** Along increasing u, turned by the material's angle. */
    UV(1),
    /** Along the camera's right. */
    SCREEN(2);

    private final int code;

    Orientation(int code) {
        this.code = code;
    }

    /** The value that shaders see. */
    public int code() {
        return code;
    }
}
