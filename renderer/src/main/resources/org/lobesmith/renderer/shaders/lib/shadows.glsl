// Shadow lookups. Biases are counted in texels and pixels, never in metres, so they hold at any scale.
#include "lib/lights.glsl"

struct ShadowView {
    mat4 toView;
    vec2 centre; // in the atlas's texels
    float halfTexels;
    float texelMetres; // times w
    float metresPerStored; // times w^2
    float perspective;
};

layout(std140) uniform ShadowViews {
    vec4 uShadowViews[6 * MAX_SHADOW_VIEWS];
};

ShadowView shadowView(int index) {
    int at = 6 * index;
    mat4 toView = mat4(uShadowViews[at], uShadowViews[at + 1], uShadowViews[at + 2], uShadowViews[at + 3]);
    vec4 tile = uShadowViews[at + 4];
    return ShadowView(toView, tile.xy, tile.z, tile.w, uShadowViews[at + 5].x, uShadowViews[at + 5].y);
}

uniform sampler2D uShadowAtlas;

const int SEARCH_TAPS = 3;
const int PENUMBRA_TAPS = 4;
const vec4 UNBLOCKED = vec4(1e30);
const float WIDEST_PENUMBRA_TEXELS = 24.0;

// A point as one light's shadow map sees it. Lengths along the light are in the map's texel widths too.
struct ShadowPoint {
    bool mapped;
    vec2 texel;
    float stored; // the depth that the map would hold for it
    float texelsPerStored;
    float texelMetres;
    float convergence; // a texel's width over its distance from the light; 0 for a directional light
    float roomTexels; // how far a filter may reach and stay on the map
};

// Finds the first view that holds the point, once it has been moved by `texels` along a direction. Levels of detail
// differ between the camera and the light by up to a pixel, so a texel never counts as less than that.
ShadowPoint findShadowPoint(LightShape shape, vec3 position, vec3 direction, float texels) {
    int index = shape.firstView;
    int last = index + shape.viewCount - 1;
    vec4 seen = shadowView(index).toView * vec4(position, 1.0);
    while (index < last && max(abs(seen.x), abs(seen.y)) >= seen.w * SHADOW_USED_SHARE) {
        seen = shadowView(++index).toView * vec4(position, 1.0);
    }
    ShadowView view = shadowView(index);
    ShadowPoint point;
    point.mapped = max(abs(seen.x), abs(seen.y)) < seen.w * SHADOW_USED_SHARE;
    point.texelMetres = view.texelMetres * seen.w;
    float unit = max(point.texelMetres, 0.6 * uPixelMetres * dot(position, uForward));
    seen += view.toView * vec4(direction * (texels * unit), 0.0);
    vec2 across = clamp(seen.xy / seen.w, -0.97, 0.97);
    point.texel = view.centre + across * view.halfTexels;
    // Just short of the background, so that where the map is empty nothing counts as behind it.
    point.stored = min(0.5 + 0.5 * seen.z / seen.w, 0.9999999);
    point.texelsPerStored = view.metresPerStored * seen.w * seen.w / point.texelMetres;
    point.convergence = view.perspective * view.texelMetres;
    point.roomTexels = (1.0 - max(abs(across.x), abs(across.y))) * view.halfTexels - 1.0;
    return point;
}

// How far the point lies behind each of the four texels around a tap; negative where it is in front. In perspective this
// holds near the point, and overstates what is far from it.
vec4 texelsBehind(ShadowPoint point, vec2 offset, out vec4 weights) {
    vec2 corner = floor(point.texel + offset + 0.5);
    weights = gatherWeights(point.texel + offset + 0.5 - corner);
    return (point.stored - textureGather(uShadowAtlas, corner / vec2(textureSize(uShadowAtlas, 0)))) * point.texelsPerStored;
}

// Whether light reaches a point in mid-air.
float airShadow(LightShape shape, vec3 position) {
    ShadowPoint point = findShadowPoint(shape, position, vec3(0.0), 0.0);
    vec4 weights;
    vec4 behind = texelsBehind(point, vec2(0.0), weights);
    return point.mapped ? dot(weights, step(behind, vec4(1.0))) : 1.0;
}

// Percentage-closer soft shadows (Fernando 2005): the penumbra widens with the distance to what casts it.
// Light dims gradually over `softMetres` behind a blocker, which is how hair shades itself.
float surfaceShadow(LightShape shape, vec3 position, vec3 normal, float NoL, float softMetres) {
    bool soft = softMetres > 0.0;
    ShadowPoint point = findShadowPoint(shape, position, normal, soft ? 0.0 : 1.3);
    // A tap at a distance meets the receiver itself that much nearer the light, times its slope.
    float slope = soft ? 0.0 : min(sqrt(1.0 - min(NoL * NoL, 1.0)) / max(NoL, 0.05), 4.0) + 0.25;
    float noise = pixelNoise(gl_FragCoord.xy);
    vec2 direction = unitCircle(7.0 * TAU * noise);
    float widest = clamp(shape.tanHalfSoftness * 500.0, 1.0, min(WIDEST_PENUMBRA_TEXELS, point.roomTexels));

    // Only what is far enough away for its penumbra to reach a tap counts as a blocker there.
    float leastPerTexel = max(slope, 0.5 / max(shape.tanHalfSoftness, 1e-3));
    vec4 weights;
    vec4 behind = texelsBehind(point, vec2(0.0), weights);
    vec4 nearest = mix(UNBLOCKED, behind, greaterThan(behind, vec4(0.5)));
    for (int tap = 0; tap < SEARCH_TAPS; tap++) {
        float reach = widest * (float(tap) + noise) / float(SEARCH_TAPS);
        behind = texelsBehind(point, reach * direction, weights);
        nearest = min(nearest, mix(UNBLOCKED, behind, greaterThan(behind, vec4(0.5 + reach * leastPerTexel))));
        direction = turned(direction, unitCircle(GOLDEN_ANGLE));
    }
    // The nearest blocker decides, not the mean: the bias of a wide filter would let light through a thin one close by.
    float apart = min(min(nearest.x, nearest.y), min(nearest.z, nearest.w));
    if (!point.mapped || apart == UNBLOCKED.x) {
        return 1.0;
    }
    float radius = min(max(apart / (1.0 + apart * point.convergence) * shape.tanHalfSoftness, 1.0), widest);

    float lit = 0.0;
    for (int tap = 0; tap < PENUMBRA_TAPS; tap++) {
        float reach = radius * sqrt((float(tap) + noise) / float(PENUMBRA_TAPS));
        behind = texelsBehind(point, reach * direction, weights) - (0.5 + reach * slope);
        lit += dot(weights, soft ? exp(max(behind, 0.0) * (-point.texelMetres / softMetres)) : step(behind, vec4(0.0)));
        direction = turned(direction, unitCircle(GOLDEN_ANGLE));
    }
    return lit / float(PENUMBRA_TAPS);
}

// How many metres of matter lie between the light and a point just under the surface.
float thicknessTowardsLight(LightShape shape, vec3 position, vec3 normal) {
    ShadowPoint point = findShadowPoint(shape, position, normal, -1.5);
    vec4 weights;
    vec4 behind = texelsBehind(point, unitCircle(TAU * pixelNoise(gl_FragCoord.xy)), weights);
    // A tap that has slipped off the edge finds something far behind, and so counts as thick.
    return point.mapped ? dot(weights, abs(behind)) * point.texelMetres : 1e6;
}
