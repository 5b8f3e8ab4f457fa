// Lighting, shading and the tone map at once, with no buffer between them.
#include "lib/lighting.glsl"
#include "lib/picture.glsl"
#include "lib/tone-map.glsl"

out vec4 oDisplay;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    float stored = storedDepth(at);
    float depth = linearDepth(stored);
    vec4 radiance = vec4(0.0, 0.0, 0.0, 1.0);
    // A lit tile has little background, so lighting all of it is quicker than waiting for depth to tell.
    if (WITH_LIGHT) {
        accumulateLight(readPixel(at), depth);
        radiance.rgb = shade(pixel, irradiance / PI, reflection);
    }
    if (stored == BACKGROUND) {
        radiance = background();
    }
    oDisplay = vec4(displayed(underParticles(radiance, depth).rgb, gl_FragCoord.xy), 1.0);
}
