// Resamples a lat-long image onto a face.
#include "lib/cube-face.glsl"
#include "lib/panorama.glsl"

out vec4 oRadiance;

void main() {
    oRadiance = vec4(0.0, 0.0, 0.0, 1.0);
    for (int tap = 0; tap < 4; tap++) {
        oRadiance.rgb += 0.25 * panorama(faceDirection(gl_FragCoord.xy + vec2(tap & 1, tap >> 1) * 0.5 - 0.25));
    }
}
