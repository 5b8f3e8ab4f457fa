// What light culling found in each tile of the screen. A tile has a bit for each light, in words of 32.
#include "lib/view.glsl"

uniform sampler2D uDepthRanges;
uniform usampler2D uLightMasks;

ivec2 tileCounts() {
    return (ivec2(uSize) + TILE - 1) / TILE;
}

// The nearest and farthest surface. An empty tile has them the wrong way round.
vec2 depthRange(ivec2 tile) {
    vec2 uv = (vec2(tile) + 0.5) / vec2(tileCounts());
    vec4 near = textureGather(uDepthRanges, uv, 0);
    vec4 far = textureGather(uDepthRanges, uv, 1);
    return vec2(min(min(near.x, near.y), min(near.z, near.w)), max(maxOf(far.xyz), far.w));
}

uint lightMask(ivec2 tile, int word) {
    return texelFetch(uLightMasks, ivec2(tile.x, tile.y + word * tileCounts().y), 0).r;
}

// A walk through a tile's lights, kept in a uvec4 so that a vertex shader can start it: the word's first light, the
// word's bits that are left, and a bit for each of up to 64 later words that holds any.
bool hasLights(uvec4 walk) {
    return walk.y != 0u;
}

int takeLight(inout uvec4 walk) {
    int bit = findMSB(walk.y);
    walk.y ^= 1u << bit;
    return int(walk.x) + bit;
}

// Moves on to the next word, if there is one.
bool takeWord(inout uvec4 walk, ivec2 tile) {
    if (walk.zw != uvec2(0u)) {
        int word = walk.z != 0u ? findLSB(walk.z) : 32 + findLSB(walk.w);
        walk.zw &= walk.zw - (walk.z != 0u ? uvec2(1u, 0u) : uvec2(0u, 1u));
        walk.xy = uvec2(32 * word, lightMask(tile, word));
    }
    return hasLights(walk);
}

uvec4 startWalk(ivec2 tile, int firstLight, int count) {
    uvec4 walk = uvec4(0u);
    for (int word = firstLight / 32; 32 * word < firstLight + count; word++) {
        uint used = min(lightMask(tile, word), 1u);
        walk.zw |= word < 32 ? uvec2(used << word, 0u) : uvec2(0u, used << (word - 32));
    }
    takeWord(walk, tile);
    return walk;
}
