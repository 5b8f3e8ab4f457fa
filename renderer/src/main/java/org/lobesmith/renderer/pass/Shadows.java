package org.lobesmith.renderer.pass;

import java.util.List;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.GpuLights.ViewRange;

/** Shadow maps, and which of their views belong to each shaped light. */
record Shadows(Texture depth, List<ViewRange> views) implements Output {
    @Override
    public void bind(Program program) {
        program.set("uShadowAtlas", depth);
    }
}
