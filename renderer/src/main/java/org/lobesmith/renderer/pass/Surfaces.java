package org.lobesmith.renderer.pass;

import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;

/** The work that depends on geometry and not on lobes, which relighting reuses. */
record Surfaces(GBuffer gBuffer, @Nullable Texture occlusion) {

    Program bind(Program program) {
        return gBuffer.bind(program).set("uOcclusion", occlusion);
    }
}
