package org.lobesmith.renderer.pass;

import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;

/** How much of the environment reaches each 2 x 2 pixels. */
record Occlusion(Texture texture) implements Output {
    @Override
    public void bind(Program program) {
        program.set("uOcclusion", texture);
    }
}
