// Spherical harmonics to the second band. Light is projected onto the bare polynomials, and their constants are
// applied once, on the way out.
#include "lib/common.glsl"

struct Harmonics {
    vec3 c[9];
};

float[9] harmonicBasis(vec3 d) {
    return float[9](1.0, d.x, d.y, d.z, d.x * d.y, d.y * d.z, d.z * d.x, d.x * d.x - d.y * d.y, 3.0 * d.z * d.z - 1.0);
}

Harmonics noHarmonics() {
    vec3 none = vec3(0.0);
    return Harmonics(vec3[9](none, none, none, none, none, none, none, none, none));
}

void addBeam(inout Harmonics light, vec3 towards, vec3 illuminance) {
    float basis[9] = harmonicBasis(towards);
    for (int index = 0; index < 9; index++) {
        light.c[index] += illuminance * basis[index];
    }
}

// The light's value in a direction, with a weight for each band.
vec3 evaluate(Harmonics light, vec3 d, vec3 bands) {
    float b[9] = harmonicBasis(d);
    vec3 first = light.c[1] * b[1] + light.c[2] * b[2] + light.c[3] * b[3];
    vec3 second = light.c[4] * b[4] + light.c[5] * b[5] + light.c[6] * b[6] + light.c[7] * (b[7] / 4.0) + light.c[8] * (b[8] / 12.0);
    return (bands.x * light.c[0] + 3.0 * bands.y * first + 15.0 * bands.z * second) / (4.0 * PI);
}

// What a white matte surface shows (Ramamoorthi and Hanrahan 2001).
vec3 harmonicDiffuse(Harmonics light, vec3 normal) {
    return evaluate(light, normal, vec3(1.0, 2.0 / 3.0, 0.25));
}

// The illuminance of the one beam from a direction that best explains the light.
vec3 beamAlong(Harmonics light, vec3 towards) {
    return clamp(evaluate(light, towards, vec3(4.0 * PI / 9.0)), vec3(0.0), max(light.c[0], 0.0));
}
