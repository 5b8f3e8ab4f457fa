// Shows one channel of the G-buffer or of the light buffers.
#include "lib/light-buffers.glsl"
#include "lib/occlusion.glsl"

uniform int uView;
uniform float uBackgroundCover;

out vec4 oValue;

// Neighbouring slots get hues far apart, and the low 3, 2 and 3 bits of red, green and blue spell the slot itself.
vec3 slotColour(int slot) {
    vec3 hue = 0.5 + 0.5 * cos(float(slot) * GOLDEN_ANGLE + vec3(0.0, TAU / 3.0, 2.0 * TAU / 3.0));
    ivec3 bytes = ivec3(255.0 * mix(hue, vec3(1.0), 0.12 * float(slot % 3 + 1)) * (1.0 - 0.12 * float(slot % 4)));
    return vec3(bytes & ~ivec3(7, 3, 7) | ivec3(slot >> 5, (slot >> 3) & 3, slot & 7)) / 255.0;
}

vec3 shown(ivec2 at, float depth) {
    Pixel pixel = readPixel(at);
    switch (uView) {
        case VIEW_ALBEDO: return pixel.albedo;
        case VIEW_NORMAL: return 0.5 + 0.5 * pixel.normal;
        // Mid-grey at the camera's target, and brighter nearer.
        case VIEW_DEPTH: return vec3(1.0 / (1.0 + pow(depth / uTargetDistance, 4.0)));
        case VIEW_SLOT: return slotColour(pixel.slot);
        case VIEW_ROUGHNESS: return vec3(pixel.roughness);
        case VIEW_SPECULAR_COLOR: return lobesmithSpecularColour(pixel.hairColour, tintOf(pixel.word));
        case VIEW_DIFFUSE_LIGHT: return diffuseLight(at, pixel.word) / uGain;
        case VIEW_SPECULAR_LIGHT: return specularLight(at).specular / uGain;
        default: return vec3(pixel.occlusion * screenOcclusion(gl_FragCoord.xy, depth));
    }
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    float stored = storedDepth(at);
    oValue = stored == BACKGROUND ? vec4(0.0, 0.0, 0.0, uBackgroundCover) : vec4(storable(shown(at, linearDepth(stored)) * uGain), 1.0);
}
