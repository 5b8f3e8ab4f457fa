// The specular model, split so that light can accumulate before the specular colour is known.
#include "lib/tables.glsl"

// What stays the same for all the lights at a point.
struct Reflector {
    vec3 tangent;
    vec3 bitangent;
    vec3 normal;
    vec3 v; // in the tangent frame
    float lobeId;
    float stretch;
    float sigmaV;
    bool kelemen;
};

// Fresnel does not factor out of a sum of lights, so the part that it turns white is summed beside the whole.
struct Reflection {
    vec3 specular;
    vec3 grazing;
};

// The view need only be of about unit length.
Reflector reflectorOf(Word word, float roughness, vec3 normal, vec3 tangent, vec3 view) {
    vec3 bitangent = cross(normal, tangent);
    vec3 v = lobesmithAboveSurface(vec3(dot(view, tangent), dot(view, bitangent), dot(view, normal)));
    float lobeId = float(word.lobeId);
    float stretch = lobesmithStretch(roughness);
    bool kelemen = WITH_SKIN && word.kind == KIND_SKIN;
    return Reflector(tangent, bitangent, normal, v, lobeId, stretch, lobesmithSigma(lobeId, v, stretch), kelemen);
}

vec3 toTangentFrame(Reflector surface, vec3 world) {
    return vec3(dot(world, surface.tangent), dot(world, surface.bitangent), dot(world, surface.normal));
}

// Kelemen and Szirmay-Kalos 2001: 1 / |l + v|^2.
float V_Kelemen(float LoH) {
    return 1.0 / max(4.0 * LoH * LoH, 1e-3);
}

// The visibility term times NoL. Smith's is the same for an l of any length.
float visibleShare(Reflector surface, vec3 l, float NoL, float LoH) {
    return surface.kelemen
        ? V_Kelemen(LoH) * NoL
        : V_Smith(l.z, surface.v.z, lobesmithSigma(surface.lobeId, l, surface.stretch), surface.sigmaV) * l.z;
}

// Adds the highlight of a light above the surface, whose illuminance is `colour * share`. This runs for every light at
// every pixel: so l is left at its length, which neither lookup then waits for, and scalars are multiplied before colours.
void addHighlight(inout Reflection sum, Reflector surface, vec3 l, float size, float inverseSize, vec3 colour, float share) {
    vec3 h = l + surface.v * size;
    float LoH = 0.5 * inverseSize * sqrt((h.x * h.x + h.y * h.y) + h.z * h.z);
    float white = F_SchlickWeight(LoH);
    float seen = share * visibleShare(surface, l, l.z * inverseSize, LoH);
    vec4 paint = lobesmithPaint(surface.lobeId, h, surface.stretch);
    float weight = paint.a * seen;
    vec3 light = paint.rgb * colour;
    sum.specular += light * weight;
    sum.grazing += light * (weight * white);
}

vec3 coloured(Reflection reflection, vec3 specularColour) {
    return mix(reflection.grazing, reflection.specular, specularColour);
}
