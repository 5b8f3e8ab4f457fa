// From accumulated light to a pixel's radiance: its surface's colours, the background, and the particles over both.
#include "lib/gbuffer.glsl"
#include "lib/environment.glsl"
#include "lib/panorama.glsl"
#include "lib/particles.glsl"

uniform vec4 uBackground;
uniform bool uBlurred;
uniform vec3 uSunDirection;
uniform float uSunRadius;
uniform vec3 uSunRadiance;

const float BLUR_STERADIANS = 0.012;

vec4 background() {
    if (!WITH_PANORAMA) {
        return uBackground;
    }
    vec3 direction = normalize(rayThrough(gl_FragCoord.xy));
    if (uBlurred) {
        // Samples wander over the blur's width, which melts away the texels of so small a mip level.
        vec2 wander = sqrt(BLUR_STERADIANS) * (sampleSequence() - 0.5);
        return vec4(environmentOver(direction + uRight * wander.x + uUp * wander.y, BLUR_STERADIANS), 1.0);
    }
    // The sun was lifted out of the panorama to become a light, so it is drawn back in.
    vec3 sun = distance(direction, uSunDirection) < uSunRadius ? uSunRadiance : vec3(0.0);
    return vec4(uEnvironmentColour * panorama(toEnvironment(direction)) + sun, 1.0);
}

vec3 shade(Pixel pixel, vec3 diffuse, Reflection specular) {
    vec4 tint = tintOf(pixel.word);
    // Hair's albedo holds highlights, which the diffuse weight must not dim.
    vec3 diffuseColour = isHair(pixel.word) ? pixel.albedo : lobesmithDiffuseColour(pixel.albedo, tint);
    return diffuseColour * diffuse + coloured(specular, lobesmithSpecularColour(pixel.hairColour, tint));
}

vec4 underParticles(vec4 radiance, float depth) {
    if (WITH_PARTICLES) {
        radiance = over(compositeParticles(gl_FragCoord.xy, depth), radiance);
    }
    return vec4(storable(radiance.rgb), radiance.a);
}
