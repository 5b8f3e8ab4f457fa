package org.lobesmith.renderer.pass;

import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;

/**
 * The nearest opaque surface at each pixel, in at most 128 bits. {@code gbuffer-layout.glsl} has the layout.
 *
 * @param edition tells one filling of the same textures from the next
 */
record GBuffer(Texture core, Texture layers, Texture depth, long edition) implements Output {
    @Override
    public void bind(Program program) {
        program.set("uSlotAndNormal", core).set("uSurfaceLayers", layers).set("uDepth", depth);
    }
}
