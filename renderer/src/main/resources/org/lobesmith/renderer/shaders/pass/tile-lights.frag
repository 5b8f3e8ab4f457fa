// One word of one tile's mask: a bit for each of 32 lights whose range touches the capsule around the tile's surfaces.
#include "lib/lights.glsl"
#include "lib/tiles.glsl"

out uint oMask;

struct Capsule {
    vec3 ray;
    vec3 toDepth;
    vec2 depths;
    float radius;
};

// A directional light's w is negative, so it touches everything.
bool touches(vec4 place, Capsule capsule) {
    vec3 gap = place.xyz - capsule.ray * clamp(dot(place.xyz, capsule.toDepth), capsule.depths.x, capsule.depths.y);
    return square(max(length(gap) - capsule.radius, 0.0)) * place.w < 1.0;
}

void main() {
    int tilesDown = tileCounts().y;
    int word = int(gl_FragCoord.y) / tilesDown;
    ivec2 tile = ivec2(gl_FragCoord.xy) - ivec2(0, word * tilesDown);
    vec2 range = depthRange(tile);
    vec3 ray = rayThrough((vec2(tile) + 0.5) * float(TILE));
    Capsule capsule = Capsule(ray, ray / dot(ray, ray), range, range.y * uPixelMetres * float(TILE) * 0.7072);

    int first = 32 * word;
    int end = first < int(uFirstPlain) ? int(uShapedCount) : int(uFirstPlain + uPlainCount);
    bool near = first < int(uFirstPlain) || touches(uWordBounds[word - int(uFirstPlain) / 32], capsule);
    int count = near && range.x <= range.y ? min(32, end - first) : 0;
    oMask = 0u;
    for (int bit = 0; bit < count; bit++) {
        oMask |= touches(placeOf(first + bit), capsule) ? 1u << bit : 0u;
    }
}
