// The G-buffer: 96 bits and depth.
//
//   albedoAndSlot  RGBA8  the square root of albedo; the slot
//   normal         RG16   octahedral (Cigolle and others 2014). Eight bits would show on smooth lobes.
//   detail         RGBA8  occlusion; roughness offset; the tangent's angle from upright; its fine part, or hair's gain
//
// Hair's albedo has its highlights folded in, over a gain that keeps them from clipping. Its own colour takes the place
// of occlusion and the offset, and its folded roughness the low bits of the normal, which hair does not need.
#include "lib/common.glsl"

const vec4 PLAIN_DETAIL = vec4(1.0, 128.0 / 255.0, 0.0, 0.0);
const float GAIN_OCTAVES = 8.0;
const float HAIR_ROUGHNESS_STEPS = 64.0;
const vec3 STEPS_565 = vec3(31.0, 63.0, 31.0);

vec2 encodeNormal(vec3 n) {
    vec2 flat2 = n.xz / (abs(n.x) + abs(n.y) + abs(n.z));
    vec2 signs = vec2(flat2.x >= 0.0 ? 1.0 : -1.0, flat2.y >= 0.0 ? 1.0 : -1.0);
    return 0.5 + 0.5 * (n.y >= 0.0 ? flat2 : (1.0 - abs(flat2.yx)) * signs);
}

vec3 decodeNormal(vec2 stored) {
    vec2 flat2 = stored * 2.0 - 1.0;
    float y = 1.0 - abs(flat2.x) - abs(flat2.y);
    float fold = max(-y, 0.0);
    return normalize(vec3(flat2.x + (flat2.x >= 0.0 ? -fold : fold), y, flat2.y + (flat2.y >= 0.0 ? -fold : fold)));
}

float encodeRoughnessOffset(float offset) {
    return (128.0 + 127.0 * offset) / 255.0;
}

float decodeRoughnessOffset(float stored) {
    return (stored * 255.0 - 128.0) / 127.0;
}

// Whole steps of 1/256 turn, then the share of a step. Steps alone would show on a brushed highlight.
vec2 encodeAngle(vec2 direction) {
    float steps = atan(direction.y, direction.x) * (256.0 / TAU);
    return vec2(mod(floor(steps), 256.0) / 255.0, fract(steps));
}

vec2 decodeAngle(vec2 stored) {
    return unitCircle((stored.x * 255.0 + stored.y) * (TAU / 256.0));
}

// Rounds up, so that albedo over the gain never passes 1.
float encodeGain(float brightest) {
    return min(ceil(log2(max(brightest, 1.0)) * (255.0 / GAIN_OCTAVES)), 255.0) / 255.0;
}

float decodeGain(float stored) {
    return exp2(stored * GAIN_OCTAVES);
}

vec2 encodeHairColour(vec3 colour, float dither) {
    vec3 steps = floor(sqrt(min(colour, 1.0)) * STEPS_565 + dither);
    int bits = int(dot(min(steps, STEPS_565), vec3(2048.0, 32.0, 1.0)));
    return vec2(bits >> 8, bits & 255) / 255.0;
}

vec3 decodeHairColour(vec2 stored) {
    int bits = int(dot(round(stored * 255.0), vec2(256.0, 1.0)));
    vec3 root = vec3(bits >> 11, (bits >> 5) & 63, bits & 31) / STEPS_565;
    return root * root;
}

vec2 withHairRoughness(vec2 normal, float roughness) {
    float high = floor(normal.x * 65535.0 / HAIR_ROUGHNESS_STEPS) * HAIR_ROUGHNESS_STEPS;
    return vec2((high + round(roughness * (HAIR_ROUGHNESS_STEPS - 1.0))) / 65535.0, normal.y);
}

float decodeHairRoughness(vec2 normal) {
    return mod(round(normal.x * 65535.0), HAIR_ROUGHNESS_STEPS) / (HAIR_ROUGHNESS_STEPS - 1.0);
}
