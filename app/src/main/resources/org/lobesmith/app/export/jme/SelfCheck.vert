#import "Common/ShaderLib/GLSLCompat.glsllib"

attribute vec3 inPosition;

// Spreads a unit quad over the whole target.
void main() {
    gl_Position = vec4(inPosition.xy * 2.0 - 1.0, 0.0, 1.0);
}
