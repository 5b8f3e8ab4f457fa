// Bloom, exposure, tone map and encoding. Both ends are premultiplied.
#include "lib/tone-map.glsl"

uniform sampler2D uRadiance;
uniform sampler2D uGlow;
uniform vec4 uGlowPlacement; // scale and offset, from this region's pixels to the whole frame
uniform float uGlowShare;
uniform bool uToneMap;
uniform bool uEncode;

out vec4 oDisplay;

void main() {
    vec4 radiance = texelFetch(uRadiance, ivec2(gl_FragCoord.xy), 0);
    vec3 colour = storable(radiance.rgb);
    if (WITH_BLOOM) {
        colour = mix(colour, textureLod(uGlow, gl_FragCoord.xy * uGlowPlacement.xy + uGlowPlacement.zw, 0.0).rgb, uGlowShare);
    }
    // Fire and glints over a transparent background cover nothing, and need some alpha to be seen at all.
    float alpha = max(radiance.a, min(maxOf(colour) * uExposure, 1.0));
    colour /= max(alpha, 1e-6);
    if (uToneMap) {
        colour = displayed(colour, gl_FragCoord.xy);
    } else {
        colour = uEncode ? encodeSrgb(colour * uExposure) : colour * uExposure;
    }
    oDisplay = vec4(colour, 1.0) * alpha;
}
