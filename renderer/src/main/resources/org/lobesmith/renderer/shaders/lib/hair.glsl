// Marschner's hair model (2003), as simplified by Karis 2016.
#include "lib/tables.glsl"
#include "lib/common.glsl"

// A strand's lobes under an illuminance of 1.
struct HairLobes {
    float r; // before Fresnel
    float rWhite; // the weight of white in R's Fresnel term
    vec3 trt;
    vec3 tt;
};

// The longitudinal term: a Gaussian band around the cone of reflection.
float M_Band(float offset, float width) {
    return exp(-0.5 * square(offset / width)) / (sqrt(TAU) * width);
}

float F_Hair(float f0, float cosine) {
    return mix(f0, 1.0, F_SchlickWeight(saturate(cosine)));
}

// `strand` points to the tip; `f0` is the reflectance of the cuticle, from the slot's tint.
HairLobes hairLobes(vec3 strand, vec3 l, vec3 v, vec3 colour, float roughness, float shift, float f0) {
    float sinL = clamp(dot(strand, l), -1.0, 1.0);
    float sinV = clamp(dot(strand, v), -1.0, 1.0);
    float cosines = sqrt((1.0 - sinL * sinL) * (1.0 - sinV * sinV));
    float cosThetaD = max(sqrt(saturate(0.5 + 0.5 * (cosines + sinL * sinV))), 0.05);
    float cosPhi = clamp((dot(l, v) - sinL * sinV) / max(cosines, 1e-4), -1.0, 1.0);
    float cosHalfPhi = sqrt(0.5 + 0.5 * cosPhi);
    float band = sinL + sinV;
    // Narrower bands would fall between the 256 angles that a tangent is stored in.
    float width = max(roughness * roughness, 0.025);
    vec3 pigment = max(colour, 1e-4);

    HairLobes lobes;
    lobes.r = M_Band(band + 2.0 * shift, width) * 0.25 * cosHalfPhi;
    lobes.rWhite = F_SchlickWeight(sqrt(saturate(0.5 + 0.5 * dot(l, v))));

    float f = F_Hair(f0, 0.5 * cosThetaD);
    lobes.trt = M_Band(band - 4.0 * shift, 2.0 * width) * exp(17.0 * cosPhi - 16.78)
        * square(1.0 - f) * f * pow(pigment, vec3(0.8 / cosThetaD));

    float a = 1.0 / (1.19 / cosThetaD + 0.36 * cosThetaD);
    float k = cosHalfPhi * (1.0 + a * (0.6 - 0.8 * cosPhi));
    f = F_Hair(f0, cosThetaD * sqrt(saturate(1.0 - k * k)));
    lobes.tt = M_Band(band - shift, 0.5 * width) * exp(-3.65 * cosPhi - 3.98)
        * square(1.0 - f) * pow(pigment, vec3(sqrt(saturate(1.0 - square(k * a))) / (2.0 * cosThetaD)));
    return lobes;
}

// Stands in for multiple scattering. It never reaches 0, so highlights can be folded into albedo by dividing by it.
float hairDiffuse(vec3 normal, vec3 l) {
    return (0.05 + 0.45 * square(0.5 + 0.5 * dot(normal, l))) / PI;
}
