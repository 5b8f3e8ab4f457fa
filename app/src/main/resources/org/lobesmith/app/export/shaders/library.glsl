// Shades with the Lobesmith atlas in this folder. Every export writes this file again.
//
//     LobesmithMaterial material = lobesmithMaterial(slot);
//     vec3 tangent = lobesmithUprightTangent(normal);
//     radiance += lobesmithLight(material, albedo, normal, tangent, toLight, toViewer) * illuminance;
//
// Directions are unit vectors in a right-handed world with +Y up, and colours are linear.
// Define before including it:
//     LOBESMITH_BOTTOM_ROW_FIRST   if your engine puts the bottom row of an image at v = 0
//     LOBESMITH_OWN_TEXTURES       to declare the five textures yourself, and in HLSL their sampler

// ---- Slots

{{slots}}

// ---- Layout

{{layout}}

// ---- Textures

{{textures}}
#ifndef LOBESMITH_OWN_TEXTURES
uniform sampler2D lobesmithMaterials; // materials.png: point-sampled, not sRGB
uniform sampler2D lobesmithTints; // tints.exr: point-sampled
uniform sampler2D lobesmithRoughnesses; // roughness.exr: point-sampled
uniform sampler2D lobesmithLobes; // lobes.exr: bilinear
uniform sampler2D lobesmithMaskings; // masking.exr: bilinear
#endif

// Reads a texel, counting rows from the top of the file.
vec3 lobesmithTexel(sampler2D table, int x, int y) {
#ifdef LOBESMITH_BOTTOM_ROW_FIRST
    return lobesmithFetch(table, ivec2(x, lobesmithSize(table).y - 1 - y));
#else
    return lobesmithFetch(table, ivec2(x, y));
#endif
}

// Filters at a position counted from the top left of the file, in the units of its size.
vec3 lobesmithBetweenTexels(sampler2D table, vec2 position, vec2 size) {
    vec2 uv = position / size;
#ifdef LOBESMITH_BOTTOM_ROW_FIRST
    uv.y = 1.0 - uv.y;
#endif
    return lobesmithSample(table, uv);
}

// Filters within a lobe's tile. The position runs from 0 to 1, and must stay half a texel inside.
vec3 lobesmithTile(sampler2D table, float lobeId, vec2 position) {
    float row = floor(lobeId / LOBESMITH_TILE_COLUMNS);
    vec2 corner = vec2(lobeId - row * LOBESMITH_TILE_COLUMNS, row);
    return lobesmithBetweenTexels(table, corner + position, vec2(LOBESMITH_TILE_COLUMNS, LOBESMITH_TILE_ROWS));
}

vec3 lobesmithLobe(float lobeId, vec2 q) {
    float margin = 0.5 / LOBESMITH_LOBE_SIZE;
    return lobesmithTile(lobesmithLobes, lobeId, clamp(vec2(q.x, -q.y) * 0.5 + 0.5, margin, 1.0 - margin));
}

float lobesmithMasking(float lobeId, vec2 p) {
    vec2 entry = (p * 0.5 + 0.5) * (LOBESMITH_MASKING_SIZE - 1.0);
    return lobesmithTile(lobesmithMaskings, lobeId, (entry + 0.5) / LOBESMITH_MASKING_SIZE).r;
}

{{shading}}
// ---- Materials

struct LobesmithMaterial {
    float lobeId;
    float roughness;
    vec4 tint;
    int kind;
};

int lobesmithWord(int slot) {
    ivec3 bytes = ivec3(lobesmithTexel(lobesmithMaterials, slot, 0) * 255.0 + 0.5);
    return bytes.x | (bytes.y << 8) | (bytes.z << 16);
}

int lobesmithBits(int word, int first, int end) {
    return (word >> first) & ((1 << (end - first)) - 1);
}

LobesmithMaterial lobesmithMaterial(int slot) {
    int word = lobesmithWord(slot);
    int tintId = lobesmithBits(word, LOBESMITH_TINT_SHIFT, LOBESMITH_LOBE_SHIFT);
    LobesmithMaterial material;
    material.lobeId = float(lobesmithBits(word, LOBESMITH_LOBE_SHIFT, LOBESMITH_KIND_SHIFT));
    material.roughness = lobesmithTexel(lobesmithRoughnesses, lobesmithBits(word, 0, LOBESMITH_TINT_SHIFT), 0).r;
    material.tint = vec4(lobesmithTexel(lobesmithTints, tintId, 0), lobesmithTexel(lobesmithTints, tintId, 1).r);
    material.kind = word >> LOBESMITH_KIND_SHIFT;
    return material;
}

// Varies roughness around the slot's value, by a roughness map's difference from its mean.
float lobesmithShiftedRoughness(float roughness, float shift) {
    return clamp(roughness + shift, LOBESMITH_MIN_ROUGHNESS, 1.0);
}

// The GGX roughness that comes nearest to the lobe, for an engine's own reflections and area lights.
float lobesmithGgxRoughness(LobesmithMaterial material) {
    const float ratios[{{lobeCount}}] = float[{{lobeCount}}]({{ggxRatios}});
    return min(material.roughness * ratios[int(material.lobeId)], 1.0);
}

// ---- Tangents. Take the one that the material's orientation names; lobesmithUprightTangent is above.

// Orientation "screen", given the camera's right.
vec3 lobesmithProjectedTangent(vec3 n, vec3 direction) {
    vec3 tangent = direction - n * dot(n, direction);
    return dot(tangent, tangent) > 1e-30 ? normalize(tangent) : lobesmithUprightTangent(n);
}

// Orientation "uv", given the direction of increasing u and the material's angle.
vec3 lobesmithTurnedTangent(vec3 n, vec3 alongU, float angleRadians) {
    vec3 tangent = lobesmithProjectedTangent(n, alongU);
    return tangent * cos(angleRadians) + cross(n, tangent) * sin(angleRadians);
}

// The direction of increasing u, from the screen-space derivatives of the position and the texture coordinates.
vec3 lobesmithAlongU(vec3 positionDx, vec3 positionDy, vec2 uvDx, vec2 uvDy) {
    return (positionDx * uvDy.y - positionDy * uvDx.y) * float(sign(uvDx.x * uvDy.y - uvDy.x * uvDx.y));
}

// ---- Lights

vec3 lobesmithInFrame(vec3 direction, vec3 n, vec3 tangent) {
    return vec3(dot(direction, tangent), dot(direction, cross(n, tangent)), dot(direction, n));
}

// Radiance under an illuminance of 1, diffuse and specular together, cosine included.
vec3 lobesmithLight(LobesmithMaterial material, vec3 albedo, vec3 n, vec3 tangent, vec3 toLight, vec3 toViewer) {
    vec3 l = lobesmithInFrame(toLight, n, tangent);
    vec3 v = lobesmithInFrame(toViewer, n, tangent);
    return lobesmithShade(material.lobeId, material.roughness, albedo, material.tint, l, v);
}

// The specular part alone, for an engine that keeps diffuse light apart.
vec3 lobesmithHighlight(LobesmithMaterial material, vec3 albedo, vec3 n, vec3 tangent, vec3 toLight, vec3 toViewer) {
    LobesmithMaterial specular = material;
    specular.tint = vec4(lobesmithSpecularColour(albedo, material.tint), 0.0);
    return lobesmithLight(specular, vec3(0.0, 0.0, 0.0), n, tangent, toLight, toViewer);
}
