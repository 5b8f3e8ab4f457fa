// Applies albedo and specular colour to the accumulated light, and lays the 1/16-size particles over it.
#include "lib/light-buffers.glsl"
#include "lib/environment.glsl"
#include "lib/panorama.glsl"
#include "lib/particles.glsl"
#include "lib/tone-map.glsl"

uniform vec4 uBackground;
uniform bool uBlurred;
uniform vec3 uSunDirection;
uniform float uSunRadius;
uniform vec3 uSunRadiance;

out vec4 oRadiance;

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

vec3 shade(ivec2 at) {
    Pixel pixel = readPixel(at);
    vec4 tint = tintOf(pixel.word);
    // Hair's albedo holds highlights, which the diffuse weight must not dim.
    vec3 diffuseColour = isHair(pixel.word) ? pixel.albedo : lobesmithDiffuseColour(pixel.albedo, tint);
    return diffuseColour * diffuseLight(at, pixel.word) + coloured(specularLight(at), lobesmithSpecularColour(pixel.hairColour, tint));
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    float stored = storedDepth(at);
    oRadiance = stored == BACKGROUND ? background() : vec4(shade(at), 1.0);
    if (WITH_PARTICLES) {
        oRadiance = over(compositeParticles(gl_FragCoord.xy, linearDepth(stored)), oRadiance);
    }
    oRadiance.rgb = storable(oRadiance.rgb);
    if (WITH_DISPLAY) {
        oRadiance = vec4(displayed(oRadiance.rgb, gl_FragCoord.xy), 1.0);
    }
}
