// A white matte ball under one probe's light.
#include "lib/probes.glsl"

in vec2 vCorner;
flat in vec3 vCentre;

uniform sampler2D uDepth;
uniform int uGrid;

out vec4 oValue;

void main() {
    float inside = 1.0 - dot(vCorner, vCorner);
    if (inside < 0.0 || gl_FragCoord.z > texelFetch(uDepth, ivec2(gl_FragCoord.xy), 0).r) {
        discard;
    }
    vec3 normal = uRight * vCorner.x + uUp * vCorner.y - uForward * sqrt(inside);
    oValue = vec4(storable(harmonicDiffuse(probeHarmonics(probeTaps(uProbeGrids[uGrid], vCentre)), normal)), 1.0);
}
