// Fills the G-buffer. For hair this is also where the key light's highlights are evaluated, as Bungie did.
#include "lib/surface.glsl"
#include "lib/gbuffer-layout.glsl"
#include "lib/hair.glsl"

layout(location = 0) out uint oSlotAndNormal;
layout(location = 1) out vec4 oAlbedo;
layout(location = 2) out vec4 oDetail;

// The lighting pass multiplies albedo by the diffuse term, so dividing the highlights by it lets them ride along.
void foldHair(inout Surface surface, Word word) {
    // No two strands are quite alike, which is what breaks a highlight into streaks.
    vec2 variety = WITH_STRANDS ? fract(vUv.x * vec2(1.0, 37.0)) - 0.5 : vec2(0.0);
    vec3 colour = surface.albedo * surface.occlusion * (1.0 + 0.5 * variety.x);
    vec3 specularColour = lobesmithSpecularColour(colour, tintOf(word));
    float roughness = roughnessOf(word, surface.roughnessOffset);
    vec3 l = towardsKeyLight(vPosition);
    vec3 strand = normalize(surface.tangent + surface.normal * (0.06 * variety.y));
    HairLobes lobes =
        hairLobes(strand, l, -normalize(vPosition), colour, roughness, settingsOf(surface.slot).hairShift, maxOf(specularColour));

    vec3 highlights = lobes.r * mix(specularColour, vec3(1.0), lobes.rWhite) + lobes.trt;
    vec3 folded = colour + highlights * surface.occlusion / hairDiffuse(surface.normal, l);
    // Hair that lies right for the band also mirrors its surroundings more sharply.
    float inBand = 1.0 - luminance(colour) / max(luminance(folded), 1e-4);
    oAlbedo.a = roughness * (1.0 - 0.15 * saturate(inBand));
    oDetail.rg = encodeHairColour(colour, pixelNoise(gl_FragCoord.xy));
    oDetail.a = encodeGain(maxOf(folded));
    surface.albedo = folded / decodeGain(oDetail.a);
}

void main() {
    Surface surface = readSurface();
    Word word = wordOf(surface.slot);
    if (WITH_HOLES && (isHole(surface.alpha, word) || word.kind == KIND_TRANSPARENT)) {
        discard;
    }
    StoredNormal normal = encodeNormal(surface.normal);
    oSlotAndNormal = uint(surface.slot) | normal.coarse;
    oAlbedo.a = normal.fine;
    oDetail = PLAIN_DETAIL;
    if (WITH_DETAIL) {
        oDetail.rg = vec2(surface.occlusion, encodeRoughnessOffset(surface.roughnessOffset));
        if (WITH_HAIR && word.kind == KIND_HAIR) {
            foldHair(surface, word);
            normal.fine = NO_FINE_BITS;
        }
        // Upright swings round near the poles, so the angle is taken from the normal as it will be read back.
        vec3 stored = decodeNormal(normal);
        vec3 upright = lobesmithUprightTangent(stored);
        vec2 angle = encodeAngle(vec2(dot(surface.tangent, upright), dot(surface.tangent, cross(stored, upright))));
        oDetail.ba = vec2(angle.x, WITH_HAIR && word.kind == KIND_HAIR ? oDetail.a : angle.y);
    }
    oAlbedo.rgb = sqrt(surface.albedo);
}
