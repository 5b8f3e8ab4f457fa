package org.lobesmith.renderer.material;

/** The shading path of a slot. */
public enum Kind {
    STANDARD(0),
    SKIN(1),
    HAIR(2),
    TRANSPARENT(3);

    private final int code;

    Kind(int code) {
        this.code = code;
    }

    /** The value stored in a slot's word. */
    public int code() {
        return code;
    }
}
