package org.lobesmith.renderer.pass;

import org.lobesmith.renderer.gl.Program;

/** What a pass leaves for later ones. */
interface Output {
    /** Sets the uniforms through which shaders read it, if any do. */
    default void bind(Program program) {}
}
