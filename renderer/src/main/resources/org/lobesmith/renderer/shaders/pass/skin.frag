// Screen-space subsurface scattering: Burley's profile, importance-sampled over a disc of the diffuse buffer.
#include "lib/gbuffer.glsl"
#include "lib/skin.glsl"

uniform sampler2D uDiffuse;

out vec3 oScattered;

const int TAPS = 8;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    float stored = storedDepth(at);
    int slot = slotAt(at);
    if (stored == BACKGROUND || wordOf(slot).kind != KIND_SKIN) {
        discard;
    }
    float depth = linearDepth(stored);
    float pixelMetres = uPixelMetres * depth;
    // A channel that scatters far less than the widest gets no sample near enough, so it keeps more of the centre.
    vec3 d = max(settingsOf(slot).scatterMetres, 1e-4 * pixelMetres);
    float widest = maxOf(d);
    vec3 centre = texelFetch(uDiffuse, at, 0).rgb;

    // What comes out within the pixel itself is known exactly; the taps share the rest.
    float inner = 0.5 * pixelMetres;
    vec3 beyond = burleyTransmittance(inner, d);
    float widestBeyond = maxOf(beyond);
    vec2 progress = sampleSequence();
    vec2 direction = unitCircle(TAU * progress.x);
    vec3 sum = vec3(0.0);
    vec3 weights = vec3(0.0);
    for (int tap = 0; tap < TAPS && widestBeyond > 0.01; tap++) {
        float radius = burleyRadius(1.0 - widestBeyond * (1.0 - 0.999 * (float(tap) + progress.y) / float(TAPS)), widest);
        ivec2 other = ivec2(clamp(gl_FragCoord.xy + direction * (radius / pixelMetres), vec2(0.0), uSize - 1.0));
        float otherStored = storedDepth(other);
        float gap = linearDepth(otherStored) - depth;
        // Counting depth in the distance keeps light from crossing an edge; what is not skin gives back the centre.
        float kept = exp((radius - length(vec2(radius, gap))) / (2.0 * widest));
        int otherSlot = slotAt(other);
        bool skin = otherStored != BACKGROUND && (otherSlot == slot || wordOf(otherSlot).kind == KIND_SKIN);
        vec3 profile = burleyByRadius(radius, d);
        vec3 weight = profile / (d.r == widest ? profile.r : d.g == widest ? profile.g : profile.b);
        sum += weight * (skin ? mix(centre, texelFetch(uDiffuse, other, 0).rgb, kept) : centre);
        weights += weight;
        direction = turned(direction, unitCircle(GOLDEN_ANGLE));
    }
    oScattered = storable(mix(centre, (sum + 1e-6 * centre) / (weights + 1e-6), beyond));
}
