package org.lobesmith.renderer.gl;

/** The uniform blocks that shaders share, by their names in GLSL. */
public enum UniformBlock {
    VIEW("View", 0),
    LIGHTS("Lights", 1),
    LIGHT_SHAPES("LightShapes", 2),
    SHADOW_VIEWS("ShadowViews", 3);

    final String glslName;
    final int binding;

    UniformBlock(String glslName, int binding) {
        this.glslName = glslName;
        this.binding = binding;
    }
}
