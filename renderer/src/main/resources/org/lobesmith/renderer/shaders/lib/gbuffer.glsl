// Reads the G-buffer.
#include "lib/view.glsl"
#include "lib/tables.glsl"
#include "lib/gbuffer-layout.glsl"

uniform sampler2D uAlbedoAndSlot;
uniform sampler2D uNormal;
uniform sampler2D uDetail;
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
    return int(texelFetch(uAlbedoAndSlot, at, 0).a * 255.0 + 0.5);
}

// A caller pays only for the fields that it uses.
Pixel readPixel(ivec2 at) {
    vec4 albedoAndSlot = texelFetch(uAlbedoAndSlot, at, 0);
    vec2 normal = texelFetch(uNormal, at, 0).rg;
    vec4 detail = WITH_DETAIL || WITH_HAIR ? texelFetch(uDetail, at, 0) : PLAIN_DETAIL;

    Pixel pixel;
    pixel.slot = int(albedoAndSlot.a * 255.0 + 0.5);
    pixel.word = wordOf(pixel.slot);
    pixel.albedo = albedoAndSlot.rgb * albedoAndSlot.rgb;
    pixel.hairColour = pixel.albedo;
    pixel.normal = decodeNormal(normal);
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
        pixel.roughness = decodeHairRoughness(normal);
        pixel.occlusion = 1.0;
    }
    return pixel;
}
