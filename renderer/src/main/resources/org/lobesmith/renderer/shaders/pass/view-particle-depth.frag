// The variance depth map at its own size: near particles warm and far ones cool, paler where their depths spread more.
#include "lib/particles.glsl"

uniform float uBackgroundCover;

out vec4 oValue;

void main() {
    vec4 sum = vec4(0.0);
    for (int slab = 0; WITH_PARTICLES && slab < SLABS; slab++) {
        vec4 moments = texelFetch(uSlabs, ivec3(ivec2(gl_FragCoord.xy) / PARTICLE_BLOCK, SLABS + slab), 0);
        vec2 distribution = depthDistribution(moments, slab) / uTargetDistance;
        vec3 colour = mix(vec3(1.0, 0.45, 0.1), vec3(0.1, 0.4, 1.0), smoothstep(0.65, 1.35, distribution.x));
        sum = over(vec4(mix(colour, vec3(1.0), saturate(4.0 * distribution.y)), 1.0) * saturate(moments.z), sum);
    }
    oValue = vec4(sum.rgb * uGain, max(sum.a, uBackgroundCover));
}
