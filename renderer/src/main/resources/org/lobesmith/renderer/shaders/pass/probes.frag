// Gathers one probe: every light, through its shadows, and the environment.
#include "lib/probes.glsl"
#include "lib/shadows.glsl"
#include "lib/environment-harmonics.glsl"

layout(location = 0) out vec4 oLayers[8];

// How strongly smoke scatters forwards.
const float ANISOTROPY = 0.3;

Harmonics light;
vec3 dominant = vec3(0.0);
float strongest = 0.0;
float towardsCamera = 0.0;

// Henyey and Greenstein 1941, relative to even scattering.
float phase(float cosine) {
    float base = 1.0 + ANISOTROPY * (ANISOTROPY - 2.0 * cosine);
    return (1.0 - ANISOTROPY * ANISOTROPY) * inversesqrt(base) / base;
}

void gather(vec3 l, vec3 illuminance, vec3 away) {
    float strength = luminance(illuminance);
    addBeam(light, l, illuminance);
    // Weighting by the cube lets the strongest light keep its own direction, and still hands over smoothly.
    dominant += l * (strength * strength * strength);
    strongest = max(strongest, strength);
    towardsCamera += strength * (phase(dot(l, away)) - 1.0);
}

// Four taps at the corners of a tetrahedron in the cell, so that a moving shadow fades across a probe and never pops.
float cellShadow(LightShape shape, vec3 position, vec3 cell) {
    vec2 turn = unitCircle(TAU * sampleSequence().x + 0.4);
    float lit = 0.0;
    for (int tap = 0; tap < 4; tap++) {
        vec2 across = turned(unitCircle(0.5 * PI * float(tap)), turn) * 0.4;
        lit += airShadow(shape, position + cell * vec3(across.x, (float((tap * 2 + tap / 2) % 4) - 1.5) * 0.24, across.y));
    }
    return lit / 4.0;
}

void main() {
    int index = 0;
    while (index + 1 < uProbeGridCount && gl_FragCoord.y > uProbeGrids[index + 1].firstRow) {
        index++;
    }
    ProbeGrid grid = uProbeGrids[index];
    float slice = floor(gl_FragCoord.x / grid.counts.x);
    vec3 position = grid.corner + grid.cell * vec3(gl_FragCoord.x - slice * grid.counts.x, gl_FragCoord.y - grid.firstRow, slice + 0.5);
    vec3 away = normalizeOr(position, uForward);
    // A probe stands for its whole cell, so a bulb that happens to lie on one must not flood it.
    float nearest = 0.5 * maxOf(grid.cell);

    light = noHarmonics();
    for (int each = 0; WITH_SHAPED_LIGHTS && each < int(uShapedCount); each++) {
        LightShape shape = shapeOf(each);
        vec4 arrival = arrivalFrom(placeOf(each), position, nearest);
        float share = arrival.w * coneShare(shape, arrival.xyz);
        if (WITH_SHADOWS && shape.viewCount > 0 && share > 0.0) {
            share *= cellShadow(shape, position, grid.cell);
        }
        gather(arrival.xyz, colourOf(each) * share, away);
    }
    for (int each = int(uFirstPlain); WITH_PLAIN_LIGHTS && each < int(uFirstPlain + uPlainCount); each++) {
        vec4 arrival = arrivalFrom(placeOf(each), position, nearest);
        if (arrival.w > 0.0) {
            gather(arrival.xyz, colourOf(each) * arrival.w, away);
        }
    }
    addEnvironment(light, 1.0);

    oLayers[0] = vec4(light.c[0], 1.0 + towardsCamera / max(luminance(light.c[0]), 1e-12));
    for (int group = 0; group < 2; group++) {
        for (int channel = 0; channel < 3; channel++) {
            oLayers[1 + 3 * group + channel] = vec4(light.c[1 + 4 * group + channel], light.c[4 + 4 * group][channel]);
        }
    }
    oLayers[7] = vec4(normalizeOr(dominant / max(strongest * strongest * strongest, 1e-30), vec3(0.0)) * strongest, 0.0);
    for (int layer = 0; layer < 8; layer++) {
        oLayers[layer] = clamp(oLayers[layer], -BRIGHTEST, BRIGHTEST);
    }
}
