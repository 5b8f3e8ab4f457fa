// The scene as dim clay, for the probes to be seen against.
#include "lib/gbuffer.glsl"

uniform float uBackgroundCover;

out vec4 oValue;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    float clay = 0.015 + 0.05 * abs(dot(coarseNormalAt(at), normalize(uUp - uForward)));
    oValue = storedDepth(at) == BACKGROUND ? vec4(0.0, 0.0, 0.0, uBackgroundCover) : vec4(vec3(clay * uGain), 1.0);
}
