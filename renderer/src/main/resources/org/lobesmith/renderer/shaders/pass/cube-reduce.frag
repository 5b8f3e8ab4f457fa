// The next mip level of a cube. A tent that reaches across faces leaves no blocks or seams in blurred reflections.
#include "lib/cube-face.glsl"

uniform samplerCube uCube;

out vec4 oRadiance;

void main() {
    oRadiance = vec4(0.0);
    for (int tap = 0; tap < 4; tap++) {
        oRadiance += 0.25 * textureLod(uCube, faceDirection(gl_FragCoord.xy + (vec2(tap & 1, tap >> 1) - 0.5) * 0.75), 0.0);
    }
}
