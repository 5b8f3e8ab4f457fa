// The variance depth map: how much of the 1/16-size particles lies in front of a full-size depth.
#include "lib/view.glsl"

uniform sampler2D uFarthest;
uniform sampler2DArray uSlabColours;
uniform sampler2DArray uSlabMoments; // sums of w z, w z^2 and w, with z from -1 to 1 across the slab
uniform sampler2D uMerged;
uniform vec2 uSlabRanges[SLABS]; // the middle of each slab and half its depth, farthest first

vec2 particleUv(vec2 pixel) {
    return pixel / (float(PARTICLE_BLOCK) * vec2(textureSize(uFarthest, 0)));
}

// The mean depth of a slab's particles and its standard deviation, in metres.
vec2 depthDistribution(vec4 moments, int slab) {
    vec2 expected = moments.xy / max(moments.z, 1e-6);
    // Half floats blur the variance by about this much.
    float variance = max(expected.y - expected.x * expected.x, 2e-4);
    return vec2(uSlabRanges[slab].x, 0.0) + uSlabRanges[slab].y * vec2(expected.x, sqrt(variance));
}

// The Gaussian's cumulative distribution, by a logistic curve that is within 0.01 of it.
float shareInFront(vec2 distribution, float depth) {
    return 1.0 / (1.0 + exp(clamp(1.702 * (distribution.x - depth) / distribution.y, -30.0, 30.0)));
}

// One slab's colour at a tap, cut down to what lies in front of `depth`. The tap's own depth has already hidden some.
vec4 slabInFront(vec4 colour, vec4 moments, int slab, float depth, float tapDepth) {
    vec2 distribution = depthDistribution(moments, slab);
    return colour * min(shareInFront(distribution, depth) / shareInFront(distribution, tapDepth), 1.0);
}

vec4 over(vec4 front, vec4 back) {
    return front + back * (1.0 - front.a);
}

// The particles in front of a transparent surface.
vec4 particlesInFront(vec2 pixel, float depth) {
    vec4 sum = vec4(0.0);
    for (int slab = 0; slab < SLABS; slab++) {
        vec3 at = vec3(particleUv(pixel), slab);
        vec2 distribution = depthDistribution(textureLod(uSlabMoments, at, 0.0), slab);
        sum = over(textureLod(uSlabColours, at, 0.0) * shareInFront(distribution, depth), sum);
    }
    return sum;
}
