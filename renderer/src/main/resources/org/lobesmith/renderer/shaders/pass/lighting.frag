// Fills the diffuse and specular light buffers.
#include "lib/lighting.glsl"

layout(location = 0) out vec3 oDiffuse;
layout(location = 1) out vec3 oSpecular;
layout(location = 2) out vec3 oGrazing;

// The buffers hold 11-, 11- and 10-bit floats, since writing them costs as much as several lights. Rounding at random
// leaves no bands and no bias, whichever way the hardware would round.
vec3 roundedForBuffer(vec3 light, float noise) {
    const uvec3 dropped = uvec3(1u << 17, 1u << 17, 1u << 18);
    uvec3 bits = floatBitsToUint(storable(light)) + (uvec3(noise * float(dropped.x)) << uvec3(0u, 0u, 1u));
    return uintBitsToFloat(bits & ~(dropped - 1u));
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    float stored = storedDepth(at);
    if (stored == BACKGROUND) {
        discard;
    }
    accumulateLight(readPixel(at), linearDepth(stored));
    float noise = pixelNoise(gl_FragCoord.xy);
    oDiffuse = roundedForBuffer(irradiance / PI, noise);
    oSpecular = roundedForBuffer(reflection.specular, noise);
    oGrazing = roundedForBuffer(reflection.grazing, noise);
}
