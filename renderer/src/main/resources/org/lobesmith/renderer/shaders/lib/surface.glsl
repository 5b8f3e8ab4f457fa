// The surface at a fragment of surface.vert, with its maps applied.
#include "lib/view.glsl"
#include "lib/tables.glsl"

in vec3 vPosition;
in vec3 vNormal;
in vec4 vTangent;
in vec2 vUv;
in vec4 vColour;
flat in vec4 vAlbedoAndSlot;
flat in float vInstance;

uniform sampler2D uAlbedoMap;
uniform sampler2D uNormalMap;
uniform sampler2D uRoughnessMap;
uniform sampler2D uOcclusionMap;
uniform sampler2D uRegionMap;
uniform bool uHasAlbedoMap;
uniform bool uHasNormalMap;
uniform bool uHasRoughnessMap;
uniform bool uHasOcclusionMap;
uniform bool uHasRegionMap;
uniform int uRegionSlots[MAX_REGIONS];
uniform float uMeanRoughness;
uniform float uAlphaCutoff;

struct Surface {
    int slot;
    vec3 albedo;
    float alpha;
    vec3 normal;
    vec3 tangent; // for hair, towards the tip
    float roughnessOffset;
    float occlusion;
};

// A slot is never filtered.
int surfaceSlot() {
    if (WITH_DETAIL && uHasRegionMap) {
        // Half a texel on, a gather's last texel is the nearest one, and it wraps as the other maps do.
        float region = textureGather(uRegionMap, vUv + 0.5 / vec2(textureSize(uRegionMap, 0))).w;
        return uRegionSlots[min(int(region * 255.0 + 0.5), MAX_REGIONS - 1)];
    }
    return int(vAlbedoAndSlot.a);
}

// Accumulation does part of the filtering, so later samples read sharper mip levels.
vec4 readMap(sampler2D map) {
    return texture(map, vUv, uSample > 0.0 ? -0.75 : 0.0);
}

vec4 surfaceColour() {
    return uHasAlbedoMap ? vColour * readMap(uAlbedoMap) : vColour;
}

vec3 onSurface(vec3 direction, vec3 normal) {
    return normalizeOr(direction - normal * dot(direction, normal), lobesmithUprightTangent(normal));
}

vec3 surfaceTangent(Settings settings, vec3 normal, bool hair) {
    vec3 tangent = lobesmithUprightTangent(normal);
    float handedness = 1.0;
    if (settings.orientation == ORIENTATION_SCREEN) {
        tangent = onSurface(uRight, normal);
    } else if (settings.orientation == ORIENTATION_UV) {
        vec2 turn = unitCircle(settings.angle);
        tangent = onSurface(vTangent.xyz, normal);
        tangent = tangent * turn.x + cross(normal, tangent) * turn.y;
        handedness = gl_FrontFacing == (vTangent.w > 0.0) ? 1.0 : -1.0;
    }
    // Hair hangs down a painting's frame, and so down the map of a card.
    return hair ? cross(tangent, normal) * handedness : tangent;
}

Surface readSurface() {
    Surface surface = Surface(surfaceSlot(), vAlbedoAndSlot.rgb, 1.0, normalizeOr(vNormal, -uForward), vec3(0.0), 0.0, 1.0);
    float side = gl_FrontFacing || WITH_STRANDS ? 1.0 : -1.0;
    if (!WITH_DETAIL) {
        surface.normal *= side;
        surface.tangent = lobesmithUprightTangent(surface.normal);
        return surface;
    }

    Settings settings = settingsOf(surface.slot);
    vec4 colour = surfaceColour();
    surface.albedo = settings.albedo * colour.rgb;
    surface.alpha = colour.a;
    if (uHasRoughnessMap) {
        surface.roughnessOffset = readMap(uRoughnessMap).g - uMeanRoughness;
    }
    if (uHasOcclusionMap) {
        surface.occlusion = readMap(uOcclusionMap).r;
    }
    if (uHasNormalMap) {
        vec3 bump = readMap(uNormalMap).xyz * (255.0 / 127.0) - 128.0 / 127.0;
        vec3 across = onSurface(vTangent.xyz, surface.normal);
        vec3 up = cross(surface.normal, across) * (vTangent.w < 0.0 ? -1.0 : 1.0);
        surface.normal = normalizeOr(mat3(across, up, surface.normal) * bump, surface.normal);
    }
    surface.normal *= side;
    surface.tangent = WITH_STRANDS
        ? onSurface(vTangent.xyz, surface.normal)
        : surfaceTangent(settings, surface.normal, WITH_HAIR && wordOf(surface.slot).kind == KIND_HAIR);
    return surface;
}

// The alpha test. On hair the cutoff wanders from sample to sample, so that wisps converge to soft edges.
bool isHole(float alpha, Word word) {
    bool soft = WITH_HAIR && word.kind == KIND_HAIR && uSample > 0.0;
    return alpha < uAlphaCutoff * (soft ? 0.2 + 1.5 * pixelNoise(gl_FragCoord.xy) : 1.0) && alpha < 1.0;
}
