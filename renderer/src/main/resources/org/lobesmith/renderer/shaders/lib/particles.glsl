// The variance depth map: how much of the 1/16-size particles lies in front of a full-size depth.
#include "lib/view.glsl"

uniform sampler2D uFarthest;
// Each slab's colour, then each slab's sums of w z, w z^2 and w, with z from -1 to 1 across the slab.
uniform sampler2DArray uSlabs;
uniform sampler2D uMerged;
// The middle of each slab and half its depth, farthest first. A software rasteriser indexes an array a pixel at a time.
uniform vec3 uSlabMiddles;
uniform vec3 uSlabReaches;
uniform vec2 uParticleNearness; // 1 / depth, of the farthest particle and of the nearest
uniform vec2 uParticleTexel; // its size in UV

vec2 particleUv(vec2 pixel) {
    return pixel * (uParticleTexel / float(PARTICLE_BLOCK));
}

// The mean depth of a slab's particles and its standard deviation, in metres.
vec2 depthDistribution(vec4 moments, int slab) {
    vec2 expected = moments.xy / max(moments.z, 1e-6);
    // Half floats blur the variance by about this much.
    float variance = max(expected.y - expected.x * expected.x, 2e-4);
    return vec2(uSlabMiddles[slab], 0.0) + uSlabReaches[slab] * vec2(expected.x, sqrt(variance));
}

// The Gaussian's cumulative distribution, by a logistic curve that is within 0.01 of it.
float shareInFront(vec2 distribution, float depth) {
    return 1.0 / (1.0 + exp(clamp(1.702 * (distribution.x - depth) / distribution.y, -30.0, 30.0)));
}

vec4 over(vec4 front, vec4 back) {
    return front + back * (1.0 - front.a);
}

// The particles at a point of the buffers, cut down to those in front of `depth`. The scene there, at `drawnDepth`, has
// already hidden some.
vec4 particlesInFront(vec2 uv, float depth, float drawnDepth, int slabs) {
    vec4 sum = vec4(0.0);
    for (int slab = 0; slab < slabs; slab++) {
        vec2 distribution = depthDistribution(textureLod(uSlabs, vec3(uv, SLABS + slab), 0.0), slab);
        float share = min(shareInFront(distribution, depth) / shareInFront(distribution, drawnDepth), 1.0);
        sum = over(textureLod(uSlabs, vec3(uv, slab), 0.0) * share, sum);
    }
    return sum;
}

// Depths within this share of each other count as one surface.
const float SAME_SURFACE = 0.02;

// The particles in front of an opaque pixel, brought up to full size.
vec4 compositeParticles(vec2 pixel, float depth) {
    vec2 uv = particleUv(pixel);
    vec4 tapNearness = uInverseNear + uInverseDepthRange * textureGather(uFarthest, uv);
    // Surfaces that are both beyond every particle, or both before, hide the same ones.
    float nearness = clamp(1.0 / depth, uParticleNearness.x, uParticleNearness.y);
    vec4 beyond = nearness - clamp(tapNearness, uParticleNearness.x, uParticleNearness.y);
    vec4 apart = abs(beyond);
    float tolerance = SAME_SURFACE * nearness;

    bool exact = true;
    float drawnDepth = depth;
    if (max(maxOf(apart.xyz), apart.w) > tolerance) {
        // A nearer tap has lost particles that this pixel shows, so it is dropped; the pixel's own block is never nearer.
        // Taps on the pixel's own surface saw just what it does. If there are none, the variance depth map cuts down the rest.
        vec4 same = step(apart, vec4(tolerance));
        exact = same != vec4(0.0);
        vec4 used = exact ? same : step(0.0, beyond);
        vec2 texel = pixel / float(PARTICLE_BLOCK) - 0.5;
        vec4 weights = used * gatherWeights(fract(texel));
        // One filtered lookup, moved towards those taps, reads only them, unless they make an L or a diagonal.
        if (used.x * used.z != used.y * used.w || used.x + used.z != used.y + used.w) {
            weights *= weights.x + weights.y > weights.z + weights.w ? vec4(1.0, 1.0, 0.0, 0.0) : vec4(0.0, 0.0, 1.0, 1.0);
        }
        weights /= max(dot(weights, vec4(1.0)), 1e-6);
        uv = (floor(texel) + 0.5 + vec2(weights.y + weights.z, weights.x + weights.y)) * uParticleTexel;
        drawnDepth = dot(weights, 1.0 / tapNearness);
    }
    // A software rasteriser runs both sides of a branch, but only the first turn of a loop that no pixel needs.
    return textureLod(uMerged, uv, 0.0) * float(exact) + particlesInFront(uv, depth, drawnDepth, exact ? 0 : SLABS);
}
