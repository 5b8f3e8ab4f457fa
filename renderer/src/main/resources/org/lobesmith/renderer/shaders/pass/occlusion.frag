// Ambient occlusion from the depth buffer, after McGuire and others 2012.
#include "lib/gbuffer.glsl"

uniform float uRadiusPixels;

out vec2 oOcclusion;

const int TAPS = 6;

// Surfaces that rise less than this sine above the tangent plane do not count, or facets would shade each other.
const float LEAST_RISE = 0.12;

void main() {
    ivec2 block = ivec2(gl_FragCoord.xy);
    ivec2 at = 2 * block;
    float stored = storedDepth(at);
    float depth = linearDepth(stored);
    oOcclusion = vec2(1.0, min(depth / uTargetDistance, BRIGHTEST));
    if (stored == BACKGROUND) {
        return;
    }
    vec3 position = rayThrough(vec2(at) + 0.5) * depth;
    vec3 normal = coarseNormalAt(at);
    float reachSquared = square(1.6 * uRadiusPixels * uPixelMetres * depth);

    // Each texel of a 2 x 2 block takes every fourth tap of one spiral.
    vec2 progress = sampleSequence();
    float phase = float((block.x & 1) + 2 * (block.y & 1));
    vec2 direction = unitCircle(TAU * progress.x + 0.5 * PI * phase);
    float blocked = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        float share = (float(tap) + 0.25 * (phase + progress.y)) / float(TAPS);
        vec2 pixel = floor(clamp(vec2(at) + 0.5 + direction * (1.5 + share * uRadiusPixels), vec2(0.0), uSize - 1.0));
        float tapStored = storedDepth(ivec2(pixel));
        vec3 offset = rayThrough(pixel + 0.5) * linearDepth(tapStored) - position;
        float distanceSquared = dot(offset, offset) + 1e-6 * reachSquared;
        float rise = dot(offset, normal) * inversesqrt(distanceSquared);
        blocked += tapStored == BACKGROUND ? 0.0 : max(rise - LEAST_RISE, 0.0) * saturate(1.0 - distanceSquared / reachSquared);
        direction = turned(direction, unitCircle(GOLDEN_ANGLE));
    }
    oOcclusion.x = saturate(1.0 - 2.4 * blocked / float(TAPS));
}
