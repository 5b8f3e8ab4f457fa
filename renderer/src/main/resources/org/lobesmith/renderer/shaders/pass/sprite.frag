// One sprite's colour, its part in the moments of depth, or both.
#include "lib/probes.glsl"

in vec2 vCorner;
in vec2 vNoiseUv;
in vec3 vProbeCell;
flat in vec4 vGrid;
flat in vec4 vColour;
flat in vec4 vLook;

uniform sampler2D uSceneDepth;
uniform sampler2D uNoise;
uniform vec2 uSlabRange; // its middle and half its depth

layout(location = 0) out vec4 oFirst;
layout(location = 1) out vec4 oSecond;

float spriteAlpha(int sprite) {
    float inside = saturate(1.0 - dot(vCorner, vCorner));
    if (sprite == SPRITE_SOFT) {
        return inside * inside;
    }
    vec2 noise = textureLod(uNoise, vNoiseUv, 0.0).rg;
    return sprite == SPRITE_SMOKE
        ? inside * inside * saturate(4.0 * noise.r - 1.0)
        : inside * inside * smoothstep(0.45, 0.95, noise.g * (0.75 + 0.45 * inside));
}

vec3 colour(float alpha) {
    vec4 probe = probeLayer(probeTaps(vProbeCell, vGrid.xyz, vGrid.w), 0);
    return storable(vColour.rgb * (probe.rgb * (probe.a / (4.0 * PI)) + vLook.z) * alpha);
}

// The fade hides a sprite evenly over a range of depths, which has this mean and variance.
vec3 moments(float depth, float fade) {
    float z = (depth + 0.5 * fade - uSlabRange.x) / uSlabRange.y;
    return vec3(z, z * z + square(fade / uSlabRange.y) / 12.0, 1.0);
}

void main() {
    float depth = vLook.x;
    float fade = vLook.y;
    int style = int(vLook.w);
    float stored = texelFetch(uSceneDepth, ivec2(gl_FragCoord.xy), 0).r;
    float alpha = vColour.a * spriteAlpha(style >> 1) * (stored == BACKGROUND ? 1.0 : saturate((linearDepth(stored) - depth) / fade));
    if (alpha <= 0.0) {
        discard;
    }
    bool additive = (style & 1) != 0;
    // Additive sprites cover nothing, so their brightness weighs their depth.
    float cover = additive ? 0.0 : alpha;
    float weight = additive ? alpha * clamp(luminance(vColour.rgb) * vLook.z / uGain, 0.25, 4.0) : alpha;
    oFirst = vec4(WITH_COLOUR ? colour(alpha) : weight * moments(depth, fade), cover);
    if (WITH_COLOUR && WITH_MOMENTS) {
        oSecond = vec4(weight * moments(depth, fade), cover);
    }
}
