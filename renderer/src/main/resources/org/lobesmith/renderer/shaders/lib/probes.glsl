// Light probes. Each is a texel in eight layers:
//   0       the constant harmonic; how much brighter than average smoke looks from the camera
//   1 to 6  the other eight harmonics, 24 numbers in a row
//   7       the dominant direction of the punctual lights, longer where they are brighter
#include "lib/view.glsl"
#include "lib/harmonics.glsl"

struct ProbeGrid {
    vec3 corner;
    vec3 cell;
    vec3 counts;
    float firstRow;
};

uniform sampler2DArray uProbes;
uniform ProbeGrid uProbeGrids[MAX_PROBE_GRIDS];
uniform int uProbeGridCount;

// Two bilinear taps, in neighbouring z slices.
struct ProbeTaps {
    vec2 near;
    vec2 far;
    float share;
};

// `cells` is a position within a grid, counted in cells.
ProbeTaps probeTaps(vec3 cells, vec3 counts, float firstRow) {
    vec3 inside = clamp(cells, vec3(0.5), counts - 0.5);
    float slice = min(floor(inside.z - 0.5), counts.z - 2.0);
    vec2 size = vec2(textureSize(uProbes, 0).xy);
    vec2 near = vec2(inside.x + slice * counts.x, inside.y + firstRow);
    return ProbeTaps(near / size, (near + vec2(counts.x, 0.0)) / size, inside.z - 0.5 - slice);
}

ProbeTaps probeTaps(ProbeGrid grid, vec3 position) {
    return probeTaps((position - grid.corner) / grid.cell, grid.counts, grid.firstRow);
}

vec4 probeLayer(ProbeTaps taps, int layer) {
    return mix(textureLod(uProbes, vec3(taps.near, layer), 0.0), textureLod(uProbes, vec3(taps.far, layer), 0.0), taps.share);
}

Harmonics probeHarmonics(ProbeTaps taps) {
    Harmonics light;
    light.c[0] = probeLayer(taps, 0).rgb;
    for (int group = 0; group < 2; group++) {
        vec4 a = probeLayer(taps, 1 + 3 * group);
        vec4 b = probeLayer(taps, 2 + 3 * group);
        vec4 c = probeLayer(taps, 3 + 3 * group);
        light.c[1 + 4 * group] = a.rgb;
        light.c[2 + 4 * group] = b.rgb;
        light.c[3 + 4 * group] = c.rgb;
        light.c[4 + 4 * group] = vec3(a.a, b.a, c.a);
    }
    return light;
}
