// Bungie's chain: an 8-bit slot looks up a word, and each ID in the word looks up a texture.

uniform usampler2D uWords;
uniform sampler2D uTints;
uniform sampler2D uRoughness;
uniform sampler2DArray uLobes;
uniform sampler2DArray uMasking;
uniform sampler2D uSettings; // by slot: what a game would keep with its meshes
uniform int uTintBits;
uniform int uLobeBits;

struct Word {
    int roughnessId;
    int tintId;
    int lobeId;
    int kind;
};

Word wordOf(int slot) {
    int bits = int(texelFetch(uWords, ivec2(slot, 0), 0).r);
    int above = bits >> ROUGHNESS_BITS;
    return Word(
        bits & ((1 << ROUGHNESS_BITS) - 1),
        above & ((1 << uTintBits) - 1),
        (above >> uTintBits) & ((1 << uLobeBits) - 1),
        above >> (uTintBits + uLobeBits));
}

vec4 tintOf(Word word) {
    return texelFetch(uTints, ivec2(word.tintId, 0), 0);
}

float roughnessOf(Word word, float mapOffset) {
    return clamp(texelFetch(uRoughness, ivec2(word.roughnessId, 0), 0).r + mapOffset, MIN_ROUGHNESS, 1.0);
}

vec3 lobesmithLobe(float lobeId, vec2 q) {
    return textureLod(uLobes, vec3(0.5 + vec2(0.5, -0.5) * q, lobeId), 0.0).rgb;
}

float lobesmithMasking(float lobeId, vec2 p) {
    return textureLod(uMasking, vec3(0.5 + p * (0.5 - 0.5 / float(MASKING_SIZE)), lobeId), 0.0).r;
}

#include "lib/shading.glsl"

struct Settings {
    vec3 albedo;
    float opacity;
    int orientation;
    float angle;
    float hairShift;
    float hairBacklight;
    vec3 scatterMetres;
    float hairShadowMetres;
};

Settings settingsOf(int slot) {
    vec4 colour = texelFetch(uSettings, ivec2(slot, 0), 0);
    vec4 frame = texelFetch(uSettings, ivec2(slot, 1), 0);
    vec4 depths = texelFetch(uSettings, ivec2(slot, 2), 0);
    return Settings(colour.rgb, colour.a, int(frame.x), frame.y, frame.z, frame.w, depths.rgb, depths.a);
}
