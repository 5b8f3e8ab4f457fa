// One step down or up the bloom pyramid: four bilinear taps that make a tent.
#include "lib/common.glsl"

in vec2 vUv;

uniform sampler2D uSource;
uniform vec2 uReach;

out vec4 oBlurred;

void main() {
    oBlurred = vec4(0.0, 0.0, 0.0, 1.0);
    for (int tap = 0; tap < 4; tap++) {
        oBlurred.rgb += 0.25 * storable(textureLod(uSource, vUv + uReach * (vec2(tap & 1, tap >> 1) * 2.0 - 1.0), 0.0).rgb);
    }
}
