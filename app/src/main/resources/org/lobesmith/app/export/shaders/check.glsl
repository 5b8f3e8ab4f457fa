// Tells whether the Lobesmith atlas in this folder reached the GPU intact. Include it after the shading library.
//
// lobesmithSelfCheck(table) reads known texels of one table and returns the sum of its faults, or 0.
// Tables: 0 materials, 1 tints, 2 roughness, 3 lobes, 4 masking.
// A setting that leaves this atlas's values as they are, such as flipping a single row, is no fault.

#define LOBESMITH_TABLES 5

#define LOBESMITH_FAULT_FLIPPED 1
#define LOBESMITH_FAULT_SRGB_DECODED 2
#define LOBESMITH_FAULT_CHANNEL_SWAPPED 4
#define LOBESMITH_FAULT_FILTERED 8
#define LOBESMITH_FAULT_COMPRESSED 16
#define LOBESMITH_FAULT_UNFILTERED 32

#define LOBESMITH_PROBES {{probesPerTable}}

struct LobesmithProbe {
    ivec2 texel;
    vec3 value;
};

// The first probe of each table is the texel that differs most from its right-hand neighbour.
LobesmithProbe lobesmithProbe(int index) {
    const ivec2 texels[{{probeCount}}] = ivec2[{{probeCount}}](
        {{probeTexels}});
    const vec3 values[{{probeCount}}] = vec3[{{probeCount}}](
        {{probeValues}});
    LobesmithProbe probe;
    probe.texel = texels[index];
    probe.value = values[index];
    return probe;
}

float lobesmithDistance(vec3 a, vec3 b) {
    vec3 gap = abs(a - b);
    return max(gap.r, max(gap.g, gap.b));
}

float lobesmithSrgbDecoded(float value) {
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

// What a value reads as under an explanation: bit 1 decodes sRGB, and the bits above pick one of six channel orders.
vec3 lobesmithMisread(vec3 value, int explanation) {
    int order = explanation >> 2;
    vec3 turned = order % 3 == 0 ? value : (order % 3 == 1 ? value.gbr : value.brg);
    vec3 read = order < 3 ? turned : turned.bgr;
    vec3 decoded = vec3(lobesmithSrgbDecoded(read.r), lobesmithSrgbDecoded(read.g), lobesmithSrgbDecoded(read.b));
    return (explanation & LOBESMITH_FAULT_SRGB_DECODED) != 0 ? decoded : read;
}

// The simplest mix of flipping, decoding and swapping that explains every probe. With none, the values are damaged.
int lobesmithValueFaults(sampler2D table, int firstProbe, float tolerance) {
    int height = lobesmithSize(table).y;
    for (int explanation = 0; explanation < 24; explanation++) {
        bool fits = true;
        for (int index = 0; index < LOBESMITH_PROBES && fits; index++) {
            LobesmithProbe probe = lobesmithProbe(firstProbe + index);
            int y = (explanation & LOBESMITH_FAULT_FLIPPED) != 0 ? height - 1 - probe.texel.y : probe.texel.y;
            vec3 expected = lobesmithMisread(probe.value, explanation);
            // Half floats keep three digits.
            fits = lobesmithDistance(lobesmithTexel(table, probe.texel.x, y), expected)
                <= tolerance + 0.002 * max(expected.r, max(expected.g, expected.b));
        }
        if (fits) {
            return (explanation & 3) | (explanation > 3 ? LOBESMITH_FAULT_CHANNEL_SWAPPED : 0);
        }
    }
    return LOBESMITH_FAULT_COMPRESSED;
}

// Samples a quarter of the way from a texel to its neighbour.
int lobesmithFilterFault(sampler2D table, ivec2 texel, bool bilinear) {
#ifdef LOBESMITH_FILTER_IN_TEXTURE
    vec3 here = lobesmithTexel(table, texel.x, texel.y);
    float contrast = lobesmithDistance(here, lobesmithTexel(table, texel.x + 1, texel.y));
    vec3 between = lobesmithBetweenTexels(table, vec2(texel) + vec2(0.75, 0.5), vec2(lobesmithSize(table)));
    bool blends = lobesmithDistance(here, between) > 0.1 * contrast;
    if (contrast > 0.01 && blends != bilinear) {
        return blends ? LOBESMITH_FAULT_FILTERED : LOBESMITH_FAULT_UNFILTERED;
    }
#endif
    return 0;
}

int lobesmithTableFaults(sampler2D table, int number, ivec2 size, float tolerance, bool bilinear) {
    ivec2 actual = lobesmithSize(table);
    if (actual.x != size.x || actual.y != size.y) {
        return LOBESMITH_FAULT_FILTERED;
    }
    int firstProbe = number * LOBESMITH_PROBES;
    return lobesmithValueFaults(table, firstProbe, tolerance)
        | lobesmithFilterFault(table, lobesmithProbe(firstProbe).texel, bilinear);
}

// One wrong bit in a word is another material, so every word is read.
bool lobesmithWordsIntact() {
    int sum = 0;
    for (int slot = 0; slot < 256; slot++) {
        sum = (sum * {{checksumFactor}} + lobesmithWord(slot)) % {{checksumModulus}};
    }
    return sum == {{checksum}};
}

int lobesmithSelfCheck(int table) {
    int faults = 0;
{{tableChecks}}
    return table == 0 && faults == 0 && !lobesmithWordsIntact() ? LOBESMITH_FAULT_COMPRESSED : faults;
}

// The self-check as a picture, for u and v from 0 to 1: a column per table, and a row per fault in the order above.
// A cell is red where the table has the fault, so all green is a pass.
vec3 lobesmithSelfCheckChart(vec2 uv) {
    vec2 cell = clamp(uv, 0.0, 0.999) * vec2(float(LOBESMITH_TABLES), 6.0);
    vec2 within = fract(cell);
    bool faulty = ((lobesmithSelfCheck(int(cell.x)) >> int(cell.y)) & 1) != 0;
    return (faulty ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.5, 0.0)) * (min(within.x, within.y) < 0.06 ? 0.0 : 1.0);
}
