// The environment, and its reflection through a painted lobe.
#include "lib/view.glsl"
#include "lib/tables.glsl"
#include "lib/reflection.glsl"

uniform samplerCube uEnvironment;
uniform samplerCube uEnvironmentDiffuse;
uniform usampler2D uLobeSamples;
uniform vec3 uEnvironmentColour;
uniform vec2 uEnvironmentTurn;
uniform float uEnvironmentTexels;

const int RESTING_SAMPLES = 8;

vec3 toEnvironment(vec3 world) {
    return vec3(turned(world.xz, uEnvironmentTurn), world.y).xzy;
}

// The mip level whose texels span a solid angle.
float environmentLevel(float solidAngle) {
    return 0.5 * log2(solidAngle * uEnvironmentTexels / (4.0 * PI));
}

vec3 environmentOver(vec3 direction, float solidAngle) {
    return uEnvironmentColour * textureLod(uEnvironment, toEnvironment(direction), environmentLevel(solidAngle)).rgb;
}

// What a white matte surface shows.
vec3 environmentDiffuse(vec3 normal) {
    return uEnvironmentColour * textureLod(uEnvironmentDiffuse, toEnvironment(normal), 0.0).rgb;
}

// Filtered importance sampling (Krivanek and Colbert 2008), made progressive. Every pixel takes the same few samples of
// the lobe, each blurred to cover its share, so one frame is soft rather than noisy. Each later frame takes the next few,
// blurred for the total so far, so the mean sharpens towards the true integral. No stroke needs any prefiltering.
Reflection reflectEnvironment(Reflector surface) {
    mat3 toCube = mat3(toEnvironment(surface.tangent), toEnvironment(surface.bitangent), toEnvironment(surface.normal));
    int count = uSample > 0.0 ? RESTING_SAMPLES : MOVING_SAMPLES;
    int first = int(uSample) * RESTING_SAMPLES % LOBE_SAMPLES;
    // The blur shrinks faster than the samples come, because the mean keeps the blurrier frames before.
    float taken = float(count) * (1.0 + 4.0 * uSample);
    float level = environmentLevel(4.0 * PI * square(surface.stretch) / taken);
    vec3 v = surface.v;

    Reflection sum = Reflection(vec3(0.0), vec3(0.0));
    int index = 0;
    do {
        uvec2 drawn = texelFetch(uLobeSamples, ivec2(first + index, int(surface.lobeId)), 0).rg;
        vec2 q = unpackUnorm2x16(drawn.x) * 2.0 - 1.0;
        vec4 paint = unpackUnorm4x8(drawn.y);
        vec3 h = vec3(-surface.stretch * q, sqrt(max(1.0 - dot(q, q), 1e-4))); // not normalised
        float inverseSquare = 1.0 / dot(h, h);
        float facing = dot(v, h);
        vec3 l = h * (2.0 * facing * inverseSquare) - v;
        if (l.z > 0.0) {
            // 1 / pdf = 4 pi a^2 slant / (W |h|^4), and the estimator D V NoL / pdf is the paint times 4 V NoL slant.
            float slant = facing / h.z;
            float spread = 0.5 * (log2(slant * square(inverseSquare)) - (paint.a - 0.5) * float(DENSITY_OCTAVES));
            float VoH = facing * sqrt(inverseSquare);
            vec3 light = textureLod(uEnvironment, toCube * l, level + spread).rgb
                * paint.rgb * (4.0 * visibleShare(surface, l, l.z, VoH) * slant);
            sum.specular += light;
            sum.grazing += light * F_SchlickWeight(VoH);
        }
    } while (++index < count);
    vec3 scale = uEnvironmentColour / float(count);
    return Reflection(sum.specular * scale, sum.grazing * scale);
}
