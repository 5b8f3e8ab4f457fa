// The environment's share of every probe.
#include "lib/environment.glsl"
#include "lib/harmonics.glsl"

uniform vec3 uEnvironmentHarmonics[9]; // already turned with the environment

void addEnvironment(inout Harmonics light, float weight) {
    for (int index = 0; WITH_ENVIRONMENT && index < 9; index++) {
        light.c[index] += weight * uEnvironmentColour * uEnvironmentHarmonics[index];
    }
}
