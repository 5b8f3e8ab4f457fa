// The farthest depth of each block of pixels, so that no particle which any of them shows is lost.
#include "lib/view.glsl"

uniform sampler2D uDepth;

out float oDepth;

void main() {
    vec2 first = floor(gl_FragCoord.xy) * float(PARTICLE_BLOCK) + 1.0;
    vec4 farthest = vec4(0.0);
    for (int y = 0; y < PARTICLE_BLOCK; y += 2) {
        for (int x = 0; x < PARTICLE_BLOCK; x += 2) {
            farthest = max(farthest, textureGather(uDepth, (first + vec2(x, y)) / uSize));
        }
    }
    oDepth = max(maxOf(farthest.xyz), farthest.w);
}
