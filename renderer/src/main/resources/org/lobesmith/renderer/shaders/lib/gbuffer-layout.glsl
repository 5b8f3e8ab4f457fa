// The G-buffer: 96 bits and depth.
//
//   slotAndNormal  R32UI  the slot; the normal, octahedral (Cigolle and others 2014), in 12 bits an axis
//   albedo         RGBA8  the square root of albedo; 4 more bits an axis for the normal
//   detail         RGBA8  occlusion; roughness offset; the tangent's angle from upright; its fine part, or hair's gain
//
// Writing them is most of the pass's time, so a frame leaves out the targets that it can do without: the last if nothing
// has detail, and in a moving picture the second too, if no shape is large enough for coarse normals to show.
//
// Hair's albedo has its highlights folded in, over a gain that keeps them from clipping. Its own colour takes the place
// of occlusion and the offset, and its folded roughness that of the normal's fine bits, which hair does not need.
#include "lib/common.glsl"

const vec4 PLAIN_DETAIL = vec4(1.0, 128.0 / 255.0, 0.0, 0.0);
const float GAIN_OCTAVES = 8.0;
const vec3 STEPS_565 = vec3(31.0, 63.0, 31.0);

// Sixteen bits an axis. An axis of the world falls on a coarse step, with the fine bits half-way, and so stays exact.
const float NORMAL_ZERO = 32776.0;
const float NORMAL_ONE = 32752.0;
const float NO_FINE_BITS = float(0x88) / 255.0;

struct StoredNormal {
    uint coarse; // above the slot's 8 bits
    float fine;
};

StoredNormal encodeNormal(vec3 n) {
    vec2 flat2 = n.xz / (abs(n.x) + abs(n.y) + abs(n.z));
    vec2 signs = vec2(flat2.x >= 0.0 ? 1.0 : -1.0, flat2.y >= 0.0 ? 1.0 : -1.0);
    uvec2 steps = uvec2((n.y >= 0.0 ? flat2 : (1.0 - abs(flat2.yx)) * signs) * NORMAL_ONE + (NORMAL_ZERO + 0.5));
    return StoredNormal(steps.x >> 4 << 8 | steps.y >> 4 << 20, float(steps.x & 15u | (steps.y & 15u) << 4) / 255.0);
}

vec3 decodeNormal(StoredNormal stored) {
    int fine = int(stored.fine * 255.0 + 0.5);
    vec2 coarse = vec2(int(stored.coarse >> 8 & 0xFFFu), int(stored.coarse >> 20));
    vec2 flat2 = coarse * (16.0 / NORMAL_ONE) + (vec2(fine & 15, fine >> 4) - NORMAL_ZERO) / NORMAL_ONE;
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
