// The nearest and farthest surface among a quarter of a tile's pixels. The four quarters interleave, so that
// neighbouring fragments read neighbouring texels, which takes half the time.
#include "lib/view.glsl"

uniform sampler2D uDepth;

out vec2 oRange;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec2 first = vec2((at >> 1) * TILE + (at & 1) * 2 + 1);
    vec4 nearest = vec4(BACKGROUND);
    vec4 farthest = vec4(0.0);
    for (int y = 0; y < TILE; y += 4) {
        for (int x = 0; x < TILE; x += 4) {
            vec4 stored = textureGather(uDepth, (first + vec2(x, y)) / uSize);
            nearest = min(nearest, stored);
            // The fraction of the background's depth is 0, which leaves it out.
            farthest = max(farthest, fract(stored));
        }
    }
    oRange = vec2(linearDepth(min(min(nearest.x, nearest.y), min(nearest.z, nearest.w))), linearDepth(max(maxOf(farthest.xyz), farthest.w)));
}
