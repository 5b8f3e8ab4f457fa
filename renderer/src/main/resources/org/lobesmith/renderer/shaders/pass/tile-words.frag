// Which of a tile's plain-light words hold any light, so that a pixel reads only those.
#include "lib/view.glsl"

uniform usampler2D uLightMasks;
uniform int uTilesDown;

out uvec2 oUsed;

void main() {
    oUsed = uvec2(0u);
    for (int word = int(uFirstPlain) / 32; 32 * word < int(uFirstPlain + uPlainCount); word++) {
        uint used = min(texelFetch(uLightMasks, ivec2(gl_FragCoord.xy) + ivec2(0, word * uTilesDown), 0).r, 1u);
        oUsed |= word < 32 ? uvec2(used << word, 0u) : uvec2(0u, used << (word - 32));
    }
}
