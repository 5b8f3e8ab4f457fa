// Punctual lights. Shaped ones (directional, spot, shadowed) come first, and plain point lights from uFirstPlain.
#include "lib/view.glsl"

// These are plain arrays, because a driver keeps a record of every member of every element of an array of structs.
layout(std140) uniform Lights {
    vec4 uLights[2 * MAX_LIGHTS];
};

layout(std140) uniform LightShapes {
    vec4 uWordBounds[MAX_LIGHTS / 32]; // a place whose range holds those of 32 plain lights
    vec4 uLightShapes[2 * MAX_SHAPED_LIGHTS];
};

struct LightShape {
    vec4 cone; // dot(l, xyz) + w ramps from 0 at the outer angle to 1 at the inner
    int firstView;
    int viewCount;
    float tanHalfSoftness;
};

// A position and 1 / range^2, or the direction towards a directional light and -1.
vec4 placeOf(int light) {
    return uLights[2 * light];
}

vec3 colourOf(int light) {
    return uLights[2 * light + 1].rgb;
}

LightShape shapeOf(int light) {
    vec4 shadows = uLightShapes[2 * light + 1];
    return LightShape(uLightShapes[2 * light], int(shadows.x), int(shadows.y), shadows.z);
}

// The root of the window of Karis 2013, which takes inverse-square light to nothing at the range.
float rangeWindow(float distanceSquared, float inverseRangeSquared) {
    return saturate(1.0 - square(distanceSquared * inverseRangeSquared));
}

// Returns the direction towards a light, and the share of its colour that arrives. No distance counts as less than nearest.
vec4 arrivalFrom(vec4 place, vec3 position, float nearest) {
    if (place.w < 0.0) {
        return vec4(place.xyz, 1.0);
    }
    vec3 offset = place.xyz - position;
    float distanceSquared = max(dot(offset, offset), 1e-20);
    return vec4(
        offset * inversesqrt(distanceSquared),
        square(rangeWindow(distanceSquared, place.w)) / max(distanceSquared, nearest * nearest));
}

// The cone of glTF's KHR_lights_punctual.
float coneShare(LightShape shape, vec3 l) {
    return square(saturate(dot(l, shape.cone.xyz) + shape.cone.w));
}
