// Bloom, exposure, tone map and encoding. Both ends are premultiplied.
#include "lib/tone-map.glsl"

uniform sampler2D uRadiance;
uniform sampler2D uGlow;
uniform vec4 uGlowPlacement; // scale and offset, from this region's pixels to the whole frame
uniform float uGlowShare;
uniform float uExposure;
uniform bool uToneMap;
uniform bool uEncode;

out vec4 oDisplay;

void main() {
    vec4 radiance = texelFetch(uRadiance, ivec2(gl_FragCoord.xy), 0);
    vec3 colour = storable(radiance.rgb);
    if (WITH_BLOOM) {
        colour = mix(colour, textureLod(uGlow, gl_FragCoord.xy * uGlowPlacement.xy + uGlowPlacement.zw, 0.0).rgb, uGlowShare);
    }
    colour *= uExposure;
    // Fire and glints over a transparent background cover nothing, and need some alpha to be seen at all.
    float alpha = max(radiance.a, min(maxOf(colour), 1.0));
    colour /= max(alpha, 1e-6);
    colour = uToneMap ? toneMap(colour) : colour;
    colour = uEncode ? encodeSrgb(colour) : colour;
    // Just under half a step of noise hides banding, and leaves exact values exact.
    float dither = uToneMap ? (gradientNoise(gl_FragCoord.xy) - 0.5) * (0.98 / 255.0) : 0.0;
    oDisplay = vec4(colour + dither, 1.0) * alpha;
}
