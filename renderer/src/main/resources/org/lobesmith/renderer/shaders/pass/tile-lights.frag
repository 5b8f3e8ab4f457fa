// One word of one tile's mask: a bit for each of 32 lights whose range touches the capsule around the tile's surfaces.
#include "lib/lights.glsl"

uniform sampler2D uDepthRanges;

out uint oMask;

void main() {
    int tilesDown = textureSize(uDepthRanges, 0).y;
    int word = int(gl_FragCoord.y) / tilesDown;
    ivec2 tile = ivec2(gl_FragCoord.xy) - ivec2(0, word * tilesDown);
    vec2 range = texelFetch(uDepthRanges, tile, 0).rg;
    vec3 ray = rayThrough((vec2(tile) + 0.5) * float(TILE));
    vec3 toDepth = ray / dot(ray, ray);
    float thickness = range.y * uPixelMetres * float(TILE) * 0.7072;

    int first = 32 * word;
    int end = first < int(uFirstPlain) ? int(uShapedCount) : int(uFirstPlain + uPlainCount);
    int count = range.x <= range.y ? min(32, end - first) : 0;
    oMask = 0u;
    for (int bit = 0; bit < count; bit++) {
        vec4 place = uLights[first + bit].place;
        vec3 gap = place.xyz - ray * clamp(dot(place.xyz, toDepth), range.x, range.y);
        // A directional light's w is negative, so it always passes.
        oMask |= square(max(length(gap) - thickness, 0.0)) * place.w < 1.0 ? 1u << bit : 0u;
    }
}
