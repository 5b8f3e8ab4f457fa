// Applies albedo and specular colour to the light buffers.
#include "lib/light-buffers.glsl"
#include "lib/picture.glsl"

out vec4 oRadiance;

vec4 surfaceAt(ivec2 at) {
    Pixel pixel = readPixel(at);
    return vec4(shade(pixel, diffuseLight(at, pixel.word), specularLight(at)), 1.0);
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    float stored = storedDepth(at);
    oRadiance = underParticles(stored == BACKGROUND ? background() : surfaceAt(at), linearDepth(stored));
}
