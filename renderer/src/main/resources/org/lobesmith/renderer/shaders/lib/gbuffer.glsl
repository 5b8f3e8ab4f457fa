// Reads the G-buffer.
#include "lib/view.glsl"
#include "lib/tables.glsl"
#include "lib/gbuffer-layout.glsl"

uniform usampler2D uSlotAndNormal;
uniform sampler2DArray uSurfaceLayers; // albedo; detail
uniform sampler2D uDepth;

struct Pixel {
    int slot;
    Word word;
    vec3 albedo; // for hair, with the key light's highlights folded in
    vec3 hairColour;
    vec3 normal;
    vec3 tangent;
    float roughness;
    float occlusion;
};

bool isHair(Word word) {
    return WITH_HAIR && word.kind == KIND_HAIR;
}

bool isSkin(Word word) {
    return WITH_SKIN && word.kind == KIND_SKIN;
}

float storedDepth(ivec2 at) {
    return texelFetch(uDepth, at, 0).r;
}

int slotAt(ivec2 at) {
    return int(texelFetch(uSlotAndNormal, at, 0).r & 255u);
}

vec3 coarseNormalAt(ivec2 at) {
    return decodeNormal(StoredNormal(texelFetch(uSlotAndNormal, at, 0).r, NO_FINE_BITS));
}

// A caller pays only for the fields that it uses.
Pixel readPixel(ivec2 at) {
    uint slotAndNormal = texelFetch(uSlotAndNormal, at, 0).r;
    vec4 albedo = WITH_LEAN ? vec4(NO_FINE_BITS) : texelFetch(uSurfaceLayers, ivec3(at, 0), 0);
    vec4 detail = WITH_DETAIL || WITH_HAIR ? texelFetch(uSurfaceLayers, ivec3(at, 1), 0) : PLAIN_DETAIL;

    Pixel pixel;
    pixel.slot = int(slotAndNormal & 255u);
    pixel.word = wordOf(pixel.slot);
    pixel.albedo = WITH_LEAN ? settingsOf(pixel.slot).albedo : albedo.rgb * albedo.rgb;
    pixel.hairColour = pixel.albedo;
    pixel.normal = decodeNormal(StoredNormal(slotAndNormal, isHair(pixel.word) ? NO_FINE_BITS : albedo.a));
    pixel.tangent = lobesmithUprightTangent(pixel.normal);
    pixel.roughness = roughnessOf(pixel.word, WITH_DETAIL ? decodeRoughnessOffset(detail.g) : 0.0);
    pixel.occlusion = detail.r;
    if (WITH_DETAIL) {
        vec2 turn = decodeAngle(vec2(detail.b, isHair(pixel.word) ? 0.5 : detail.a));
        pixel.tangent = pixel.tangent * turn.x + cross(pixel.normal, pixel.tangent) * turn.y;
    }
    if (isHair(pixel.word)) {
        pixel.albedo *= decodeGain(detail.a);
        pixel.hairColour = decodeHairColour(detail.rg);
        pixel.roughness = albedo.a;
        pixel.occlusion = 1.0;
    }
    return pixel;
}
