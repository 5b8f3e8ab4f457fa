// From radiance to the screen.
#include "lib/common.glsl"

uniform float uExposure;

// Below this, colours are shown exactly as they are.
const float SHOULDER = 0.6;

// Compresses the strongest channel and scales the others with it, so that hue never shifts. Only what is far too bright
// pales towards white, which keeps a painted highlight's colour for as long as it can.
vec3 toneMap(vec3 colour) {
    float peak = maxOf(colour);
    if (peak <= SHOULDER) {
        return colour;
    }
    float shown = 1.0 - square(1.0 - SHOULDER) / (peak + 1.0 - 2.0 * SHOULDER);
    return mix(vec3(shown), colour * (shown / peak), 1.0 / (1.0 + 0.08 * (peak - shown)));
}

vec3 encodeSrgb(vec3 linear) {
    return mix(1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}

// Just under half a step of noise hides banding, and leaves exact values exact.
vec3 displayed(vec3 radiance, vec2 pixel) {
    return encodeSrgb(toneMap(radiance * uExposure)) + (gradientNoise(pixel) - 0.5) * (0.98 / 255.0);
}
