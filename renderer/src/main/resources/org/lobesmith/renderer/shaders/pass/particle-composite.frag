// Brings the 1/16-size particles up to full size.
#include "lib/particles.glsl"

uniform sampler2D uDepth;

out vec4 oColour;

// Depths within this share of each other count as one surface.
const float SAME_SURFACE = 0.02;

void main() {
    vec2 uv = particleUv(gl_FragCoord.xy);
    vec2 texel = gl_FragCoord.xy / float(PARTICLE_BLOCK) - 0.5;
    float stored = texelFetch(uDepth, ivec2(gl_FragCoord.xy), 0).r;
    float depth = linearDepth(stored);
    vec4 tapDepths = 1.0 / (uInverseNear + uInverseDepthRange * textureGather(uFarthest, uv));
    vec4 beyond = tapDepths / depth - 1.0;
    oColour = textureLod(uMerged, uv, 0.0);
    if (all(lessThan(abs(beyond), vec4(SAME_SURFACE)))) {
        return;
    }

    // At an edge. A nearer tap has lost particles that this pixel shows, so it is dropped, and a farther one has too
    // many, so the variance depth map cuts it down. The pixel's own block is never nearer, so some tap is left.
    vec2 share = fract(texel);
    vec4 weights = vec4(1.0 - share.x, share.x, share.x, 1.0 - share.x) * vec4(share.y, share.y, 1.0 - share.y, 1.0 - share.y);
    weights *= step(-SAME_SURFACE, beyond) * mix(vec4(1.0), vec4(0.05), step(SAME_SURFACE, beyond));
    ivec2 last = textureSize(uFarthest, 0) - 1;
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < 4; tap++) {
        if (weights[tap] > 0.0) {
            ivec2 at = clamp(ivec2(floor(texel)) + ivec2((0x6 >> tap) & 1, (0x3 >> tap) & 1), ivec2(0), last);
            vec4 colour = vec4(0.0);
            for (int slab = 0; slab < SLABS; slab++) {
                vec4 whole = texelFetch(uSlabColours, ivec3(at, slab), 0);
                colour = over(slabInFront(whole, texelFetch(uSlabMoments, ivec3(at, slab), 0), slab, depth, tapDepths[tap]), colour);
            }
            sum += weights[tap] * colour;
        }
    }
    oColour = sum / dot(weights, vec4(1.0));
    oColour.rgb = storable(oColour.rgb);
}
