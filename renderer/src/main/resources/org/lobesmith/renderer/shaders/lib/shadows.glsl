// Shadow lookups. Biases are counted in texels and pixels, never in metres, so they hold at any scale.
#include "lib/lights.glsl"

struct ShadowView {
    mat4 toView; // xy / w runs from -1 to 1 across the map, and z is depth in metres
    vec2 centre; // in the atlas's texels
    float halfTexels;
    float texelMetres; // times w
    float near;
    float far;
    float perspective;
    float unused;
};

layout(std140) uniform ShadowViews {
    ShadowView uShadowViews[MAX_SHADOW_VIEWS];
};

uniform sampler2D uShadowAtlas;

const int PENUMBRA_TAPS = 5;
const float WIDEST_PENUMBRA_TEXELS = 24.0;
const float UNBLOCKED = 1e30;

// A point as one light's shadow map sees it.
struct ShadowPoint {
    bool mapped;
    vec2 texel;
    float depth;
    float texelMetres;
    float roomTexels; // how far a filter may reach and stay on the map
    vec3 range; // near, far, perspective
};

// Finds the first view that holds the point, once it has been moved by `texels` along a direction. Levels of detail
// differ between the camera and the light by up to a pixel, so a texel never counts as less than that.
ShadowPoint findShadowPoint(LightShape shape, vec3 position, vec3 direction, float texels) {
    ShadowPoint point = ShadowPoint(false, vec2(0.0), 0.0, 0.0, 0.0, vec3(0.0));
    int end = int(shape.firstView + shape.viewCount);
    for (int index = int(shape.firstView); index < end; index++) {
        vec4 seen = uShadowViews[index].toView * vec4(position, 1.0);
        if (max(abs(seen.x), abs(seen.y)) < seen.w * SHADOW_USED_SHARE) {
            ShadowView view = uShadowViews[index];
            float texelMetres = view.texelMetres * seen.w;
            float unit = max(texelMetres, 0.6 * uPixelMetres * dot(position, uForward));
            seen += view.toView * vec4(direction * (texels * unit), 0.0);
            vec2 across = clamp(seen.xy / seen.w, -0.97, 0.97);
            point = ShadowPoint(
                true,
                view.centre + across * view.halfTexels,
                seen.z,
                texelMetres,
                (1.0 - max(abs(across.x), abs(across.y))) * view.halfTexels - 1.0,
                vec3(view.near, view.far, view.perspective));
            break;
        }
    }
    return point;
}

// How far the point lies behind each of the four texels around a tap; negative where it is in front.
vec4 depthsBehind(ShadowPoint point, vec2 offset, out vec4 weights) {
    vec2 corner = floor(point.texel + offset + 0.5);
    vec2 share = point.texel + offset + 0.5 - corner;
    weights = vec4(1.0 - share.x, share.x, share.x, 1.0 - share.x) * vec4(share.y, share.y, 1.0 - share.y, 1.0 - share.y);
    vec4 stored = textureGather(uShadowAtlas, corner / vec2(textureSize(uShadowAtlas, 0)));
    float near = point.range.x;
    float far = point.range.y;
    vec4 metres = point.range.z > 0.0 ? near * far / (far - stored * (far - near)) : near + stored * (far - near);
    return mix(point.depth - metres, vec4(-UNBLOCKED), greaterThanEqual(stored, vec4(BACKGROUND)));
}

// Tap `index` of `count` that spiral evenly over the unit disc.
vec2 discTap(int index, int count, float noise) {
    return sqrt((float(index) + noise) / float(count)) * unitCircle(float(index) * GOLDEN_ANGLE + noise * 7.0 * TAU);
}

// Whether light reaches a point in mid-air.
float airShadow(LightShape shape, vec3 position) {
    ShadowPoint point = findShadowPoint(shape, position, vec3(0.0), 0.0);
    vec4 weights;
    vec4 behind = depthsBehind(point, vec2(0.0), weights);
    return point.mapped ? dot(weights, step(behind, vec4(point.texelMetres))) : 1.0;
}

// Percentage-closer soft shadows (Fernando 2005): the penumbra widens with the distance to what casts it.
// Light dims gradually over `softDepth` metres behind a blocker, which is how hair shades itself.
float surfaceShadow(LightShape shape, vec3 position, vec3 normal, float NoL, float softDepth) {
    ShadowPoint point = findShadowPoint(shape, position, normal, softDepth > 0.0 ? 0.0 : 1.3);
    if (!point.mapped) {
        return 1.0;
    }
    // A tap at a distance meets the receiver itself that much nearer the light, times its slope.
    float slope = softDepth > 0.0 ? 0.0 : min(sqrt(1.0 - min(NoL * NoL, 1.0)) / max(NoL, 0.05), 6.0) + 0.25;
    float noise = pixelNoise(gl_FragCoord.xy);
    float widest = clamp(shape.tanHalfSoftness * 500.0, 1.0, min(WIDEST_PENUMBRA_TEXELS, point.roomTexels));

    vec4 weights;
    vec2 blockers = vec2(0.0);
    for (int tap = 0; tap < 4; tap++) {
        float reach = tap == 0 ? 0.0 : widest * sqrt((float(tap) - 1.0 + noise) / 3.0);
        vec4 behind = depthsBehind(point, reach * unitCircle(TAU * (float(tap) / 3.0 + 5.0 * noise)), weights);
        // Only what is far enough away for its penumbra to reach here counts.
        float least = point.texelMetres * (0.5 + reach * max(slope, 0.5 / max(shape.tanHalfSoftness, 1e-3)));
        vec4 blocking = step(least, behind);
        blockers += vec2(dot(blocking, max(behind, 0.0)), dot(blocking, vec4(1.0)));
    }
    float radius = clamp(blockers.x / max(blockers.y, 1.0) * shape.tanHalfSoftness / point.texelMetres, min(1.0, widest), widest);

    float lit = 0.0;
    for (int tap = 0; tap < PENUMBRA_TAPS; tap++) {
        vec2 offset = radius * discTap(tap, PENUMBRA_TAPS, noise);
        vec4 behind = depthsBehind(point, offset, weights) - point.texelMetres * (0.5 + length(offset) * slope);
        lit += dot(weights, softDepth > 0.0 ? exp(-max(behind, 0.0) / softDepth) : step(behind, vec4(0.0)));
    }
    return lit / float(PENUMBRA_TAPS);
}

// How much matter lies between the light and a point just under the surface.
float thicknessTowardsLight(LightShape shape, vec3 position, vec3 normal) {
    ShadowPoint point = findShadowPoint(shape, position, normal, -1.5);
    vec4 weights;
    vec4 behind = depthsBehind(point, 1.5 * discTap(0, 1, pixelNoise(gl_FragCoord.xy)), weights);
    // Where the map holds nothing, the tap has slipped off the edge, and tells nothing.
    return point.mapped ? dot(weights, min(abs(behind), 1e6)) : 1e6;
}
