// Reads the half-size occlusion buffer.
#include "lib/view.glsl"

uniform sampler2D uOcclusion; // occlusion; depth over the distance to the camera's target

// Any four neighbouring texels searched four different ways, so their mean is both the blur and the upsampling.
float screenOcclusion(vec2 pixel, float depth) {
    if (!WITH_OCCLUSION) {
        return 1.0;
    }
    vec2 uv = floor(0.5 * pixel + 0.5) / vec2(textureSize(uOcclusion, 0));
    vec4 apart = abs(textureGather(uOcclusion, uv, 1) * (uTargetDistance / depth) - 1.0);
    vec4 weights = 1.0 / (1.0 + 1e4 * apart * apart);
    return dot(weights, textureGather(uOcclusion, uv, 0)) / dot(weights, vec4(1.0));
}
