package org.lobesmith.renderer;

import org.lobesmith.renderer.gl.ShaderSource;

/** The text of the shading function that the viewport runs, for exporters to build on. */
public final class ShadingSource {
    private ShadingSource() {}

    /** Returns GLSL without a version line. Its head names the two lookups that must be defined before it. */
    public static String glsl() {
        return ShaderSource.read("lib/shading.glsl");
    }
}
