// A transparent surface, lit by the probes and never by the lights themselves.
#include "lib/surface.glsl"
#include "lib/probes.glsl"
#include "lib/environment-harmonics.glsl"
#include "lib/particles.glsl"

uniform int uGrid;

out vec4 oColour;

void main() {
    Surface surface = readSurface();
    Word word = wordOf(surface.slot);
    if (WITH_HOLES && (isHole(surface.alpha, word) || word.kind != KIND_TRANSPARENT)) {
        discard;
    }
    Reflector reflector =
        reflectorOf(word, roughnessOf(word, surface.roughnessOffset), surface.normal, surface.tangent, -normalize(vPosition));

    // The dominant beam is taken out of the harmonics and lit exactly, which gives a painted highlight and a sharp
    // terminator. The environment is taken out too, because it can be reflected in full.
    ProbeTaps taps = probeTaps(uProbeGrids[uGrid], vPosition);
    Harmonics light = probeHarmonics(taps);
    addEnvironment(light, -1.0);
    vec3 dominant = probeLayer(taps, 7).xyz;
    vec3 towards = normalizeOr(dominant, uUp);
    vec3 beam = dominant == vec3(0.0) ? vec3(0.0) : beamAlong(light, towards);
    addBeam(light, towards, -beam);

    vec3 diffuse = harmonicDiffuse(light, surface.normal);
    Reflection reflection = Reflection(vec3(0.0), vec3(0.0));
    if (WITH_ENVIRONMENT) {
        diffuse += environmentDiffuse(surface.normal) * surface.occlusion;
        reflection = reflectEnvironment(reflector);
    }
    vec3 l = toTangentFrame(reflector, towards);
    if (l.z > 0.0) {
        diffuse += beam * (l.z / PI);
        addHighlight(reflection, reflector, l, 1.0, 1.0, beam, 1.0);
    }

    // Opacity dims diffuse light and not reflections. What is reflected does not get through, which outlines clear glass.
    vec4 tint = tintOf(word);
    vec3 specularColour = lobesmithSpecularColour(surface.albedo, tint);
    float opacity = settingsOf(surface.slot).opacity * surface.alpha;
    float reflected = mix(luminance(specularColour), 1.0, F_SchlickWeight(reflector.v.z) * (1.0 - 0.5 * min(reflector.stretch, 1.0)));
    oColour = vec4(
        lobesmithDiffuseColour(surface.albedo, tint) * max(diffuse, 0.0) * opacity + coloured(reflection, specularColour),
        mix(opacity, 1.0, reflected));
    if (WITH_PARTICLES) {
        vec4 fog = particlesInFront(particleUv(gl_FragCoord.xy), dot(vPosition, uForward), 1e30, SLABS);
        oColour.rgb = oColour.rgb * (1.0 - fog.a) + fog.rgb * oColour.a;
    }
    oColour.rgb = storable(oColour.rgb);
}
