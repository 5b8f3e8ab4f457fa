package org.lobesmith.renderer.pass;

import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;

/** The nearest opaque surface at each pixel, in 128 bits. {@code gbuffer.glsl} has the layout. */
record GBuffer(Texture albedoAndSlot, Texture normal, Texture detail, Texture depth) {

    Program bind(Program program) {
        return program.set("uAlbedoAndSlot", albedoAndSlot)
                .set("uNormal", normal)
                .set("uDetail", detail)
                .set("uDepth", depth);
    }
}
