// Bungie's chain: an 8-bit slot looks up a word, and each ID in the word looks up a texture.

// Small tables share a texture, a row each, to stay within macOS's 16 samplers: tints and roughness by ID, then by slot
// the word and the settings that a game would keep with its meshes.
uniform sampler2D uTables;
uniform sampler2DArray uLobes;
uniform sampler2DArray uMasking;
uniform int uTintBits;
uniform int uLobeBits;

struct Word {
    int roughnessId;
    int tintId;
    int lobeId;
    int kind;
};

Word wordOf(int slot) {
    int bits = int(texelFetch(uTables, ivec2(slot, 2), 0).a);
    int above = bits >> ROUGHNESS_BITS;
    return Word(
        bits & ((1 << ROUGHNESS_BITS) - 1),
        above & ((1 << uTintBits) - 1),
        (above >> uTintBits) & ((1 << uLobeBits) - 1),
        above >> (uTintBits + uLobeBits));
}

vec4 tintOf(Word word) {
    return texelFetch(uTables, ivec2(word.tintId, 0), 0);
}

float roughnessOf(Word word, float mapOffset) {
    return clamp(texelFetch(uTables, ivec2(word.roughnessId, 1), 0).r + mapOffset, MIN_ROUGHNESS, 1.0);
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
    vec3 albedo = texelFetch(uTables, ivec2(slot, 2), 0).rgb;
    vec4 frame = texelFetch(uTables, ivec2(slot, 3), 0);
    vec4 depths = texelFetch(uTables, ivec2(slot, 4), 0);
    float opacity = texelFetch(uTables, ivec2(slot, 5), 0).a;
    return Settings(albedo, opacity, int(frame.x), frame.y, frame.z, frame.w, depths.rgb, depths.a);
}
