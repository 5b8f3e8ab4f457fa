// The camera and the counts of one sample. Positions are in world axes, relative to the eye; row 0 is the top.
#include "lib/common.glsl"

layout(std140) uniform View {
    mat4 uCameraToClip;
    vec3 uCornerRay;
    float uPixelMetres; // at a depth of one metre
    vec3 uRight;
    float uInverseNear;
    vec3 uUp;
    float uInverseDepthRange;
    vec3 uForward;
    float uSample;
    vec4 uKeyPlace; // as a light's place
    float uKeyIndex; // -1 if the key is only the environment's brightest direction
    float uShapedCount;
    float uFirstPlain;
    float uPlainCount;
    vec2 uSize;
    float uTargetDistance;
    float uGain;
    float uAmbientIndex; // the light that is a lamp lifted from the environment, or -1
};

// What the depth buffer holds where nothing was drawn.
const float BACKGROUND = 1.0;

const int TILE = WITH_SMALL_TILES ? LARGE_TILE / 2 : LARGE_TILE;

float linearDepth(float stored) {
    return 1.0 / (uInverseNear + uInverseDepthRange * stored);
}

// The ray through a point of the picture, scaled to a depth of one metre.
vec3 rayThrough(vec2 pixel) {
    vec2 offset = pixel * uPixelMetres;
    return uCornerRay + uRight * offset.x - uUp * offset.y;
}

vec3 towardsKeyLight(vec3 position) {
    return uKeyPlace.w < 0.0 ? uKeyPlace.xyz : normalizeOr(uKeyPlace.xyz - position, uUp);
}

// Two numbers from 0 to 1 that cover the square evenly as samples accumulate (Roberts 2018).
vec2 sampleSequence() {
    return fract(0.5 + uSample * vec2(0.7548776662, 0.5698402910));
}

// A number from 0 to 1 that is even both across neighbouring pixels and across samples.
float pixelNoise(vec2 pixel) {
    return fract(gradientNoise(pixel) + uSample * 0.6180339887);
}
