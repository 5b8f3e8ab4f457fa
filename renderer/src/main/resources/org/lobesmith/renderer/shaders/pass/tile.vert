// One square point for each tile, drawn only if it is of this program's class: lit, or not.
#include "lib/tiles.glsl"

uniform bool uAmbient;

flat out uvec4 vShapedLights;
flat out uvec4 vPlainLights;

void main() {
    ivec2 counts = tileCounts();
    ivec2 tile = ivec2(gl_VertexID % counts.x, gl_VertexID / counts.x);
    vec2 range = depthRange(tile);
    vShapedLights = startWalk(tile, 0, int(uShapedCount));
    vPlainLights = startWalk(tile, int(uFirstPlain), int(uPlainCount));
    bool lit = (uAmbient && range.x <= range.y) || hasLights(vShapedLights) || hasLights(vPlainLights);
    gl_Position = vec4((vec2(tile) + 0.5) / vec2(counts) * 2.0 - 1.0, lit == WITH_LIGHT ? 0.0 : 2.0, 1.0);
}
