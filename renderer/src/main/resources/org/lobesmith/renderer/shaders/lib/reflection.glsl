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
float V_Kelemen(float sumSquared) {
    return 1.0 / max(sumSquared, 1e-3);
}

float visibility(Reflector surface, vec3 l, float sumSquared) {
    return surface.kelemen
        ? V_Kelemen(sumSquared)
        : V_Smith(l.z, surface.v.z, lobesmithSigma(surface.lobeId, l, surface.stretch), surface.sigmaV);
}

// Adds the highlight of a light above the surface, whose irradiance is `colour * share`. This runs for every light at
// every pixel, so the scalars are multiplied together before any colour is.
void addHighlight(inout Reflection sum, Reflector surface, vec3 l, vec3 colour, float share) {
    vec3 h = l + surface.v;
    float sumSquared = (h.x * h.x + h.y * h.y) + h.z * h.z;
    float white = F_SchlickWeight(0.5 * sqrt(sumSquared));
    float seen = visibility(surface, l, sumSquared) * share;
    vec4 paint = lobesmithPaint(surface.lobeId, h, surface.stretch);
    float weight = paint.a * seen;
    vec3 light = paint.rgb * colour;
    sum.specular += light * weight;
    sum.grazing += light * (weight * white);
}

vec3 coloured(Reflection reflection, vec3 specularColour) {
    return mix(reflection.grazing, reflection.specular, specularColour);
}
