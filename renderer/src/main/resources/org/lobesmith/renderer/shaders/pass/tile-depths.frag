// The nearest and farthest surface in each tile. An empty tile has them the wrong way round.
#include "lib/view.glsl"

uniform sampler2D uDepth;

out vec2 oRange;

void main() {
    vec2 first = floor(gl_FragCoord.xy) * float(TILE) + 1.0;
    vec4 nearest = vec4(BACKGROUND);
    vec4 farthest = vec4(0.0);
    for (int y = 0; y < TILE; y += 2) {
        for (int x = 0; x < TILE; x += 2) {
            vec4 stored = textureGather(uDepth, (first + vec2(x, y)) / uSize);
            nearest = min(nearest, stored);
            // The fraction of the background's depth is 0, which leaves it out.
            farthest = max(farthest, fract(stored));
        }
    }
    oRange = vec2(linearDepth(min(min(nearest.x, nearest.y), min(nearest.z, nearest.w))), linearDepth(max(maxOf(farthest.xyz), farthest.w)));
}
