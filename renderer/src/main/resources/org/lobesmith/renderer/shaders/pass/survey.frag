// What the editor wants to know about a pixel.
#include "lib/surface.glsl"
#include "lib/reflection.glsl"

layout(location = 0) out vec4 oIdentity; // slot + 1; instance; the key light's q
layout(location = 1) out vec4 oAppearance; // albedo; depth
layout(location = 2) out vec4 oFacing; // normal; roughness

const vec2 OFF_THE_DISC = vec2(9.0);

void main() {
    Surface surface = readSurface();
    Word word = wordOf(surface.slot);
    if (WITH_HOLES && isHole(surface.alpha, word)) {
        discard;
    }
    float roughness = roughnessOf(word, surface.roughnessOffset);
    Reflector reflector = reflectorOf(word, roughness, surface.normal, surface.tangent, -normalize(vPosition));
    vec3 l = toTangentFrame(reflector, towardsKeyLight(vPosition));
    vec2 q = l.z > 0.0 ? lobesmithDiscPoint(l + reflector.v, reflector.stretch) : OFF_THE_DISC;
    oIdentity = vec4(float(surface.slot + 1), vInstance, q);
    oAppearance = vec4(surface.albedo, dot(vPosition, uForward));
    oFacing = vec4(surface.normal, roughness);
}
