package org.lobesmith.renderer.pass;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.GpuLights.ViewRange;

/** Shadow maps, and which of their views belong to each shaped light. */
record Shadows(@Nullable Texture depth, List<ViewRange> views) {
    static final Shadows NONE = new Shadows(null, List.of());

    ViewRange viewsOf(int light) {
        return light < views.size() ? views.get(light) : ViewRange.NONE;
    }

    void bind(Program program) {
        program.set("uShadowAtlas", depth);
    }
}
