// One sprite's colour, or its part in the moments of depth.
#include "lib/probes.glsl"

in vec2 vCorner;
in vec2 vNoiseUv;
in vec3 vProbeCell;
flat in vec4 vGrid;
flat in vec4 vColour;
flat in vec4 vLook;

uniform sampler2D uSceneDepth;
uniform sampler2D uNoise;
uniform vec2 uSlabRanges[SLABS];
uniform int uSlab;

out vec4 oValue;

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
    oValue.a = additive ? 0.0 : alpha;
    if (WITH_MOMENTS) {
        // The fade hides a sprite evenly over a range of depths, which has this mean and variance.
        vec2 range = uSlabRanges[uSlab];
        float z = (depth + 0.5 * fade - range.x) / range.y;
        // Additive sprites cover nothing, so their brightness weighs their depth.
        float weight = additive ? alpha * clamp(luminance(vColour.rgb) * vLook.z / uGain, 0.25, 4.0) : alpha;
        oValue.rgb = weight * vec3(z, z * z + square(fade / range.y) / 12.0, 1.0);
    } else {
        vec4 probe = probeLayer(probeTaps(vProbeCell, vGrid.xyz, vGrid.w), 0);
        oValue.rgb = storable(vColour.rgb * (probe.rgb * (probe.a / (4.0 * PI)) + vLook.z) * alpha);
    }
}
