// Light accumulation. Albedo and specular colour come later, in the shading pass; only hair reads its colour here.
#include "lib/gbuffer.glsl"
#include "lib/shadows.glsl"
#include "lib/environment.glsl"
#include "lib/occlusion.glsl"
#include "lib/hair.glsl"
#include "lib/skin.glsl"

uniform usampler2D uLightMasks;
uniform usampler2D uUsedWords;

layout(location = 0) out vec3 oDiffuse;
layout(location = 1) out vec3 oSpecular;
layout(location = 2) out vec3 oGrazing;

// The pixel being lit, and its sums so far.
Pixel pixel;
Settings settings;
Reflector reflector;
vec3 position;
vec3 view;
vec3 irradiance = vec3(0.0);
Reflection reflection = Reflection(vec3(0.0), vec3(0.0));

// Undoes the folding of the key light's highlights, for light that comes from elsewhere.
vec3 unfolded() {
    return min(pixel.hairColour / max(pixel.albedo, 1e-4), 1.0);
}

// Light that the specular colour must leave alone goes into both sums.
void addUncoloured(vec3 light) {
    reflection.specular += light;
    reflection.grazing += light;
}

void addHairLight(int index, vec3 l, vec3 illuminance) {
    float f0 = maxOf(lobesmithSpecularColour(pixel.hairColour, tintOf(pixel.word)));
    HairLobes lobes = hairLobes(pixel.tangent, l, view, pixel.hairColour, pixel.roughness, settings.hairShift, f0);
    vec3 diffuse = illuminance * (PI * hairDiffuse(pixel.normal, l));
    addUncoloured(illuminance * lobes.tt * settings.hairBacklight);
    if (index == int(uKeyIndex)) {
        irradiance += diffuse;
    } else {
        irradiance += diffuse * unfolded();
        reflection.specular += illuminance * lobes.r;
        reflection.grazing += illuminance * (lobes.r * lobes.rWhite);
        addUncoloured(illuminance * lobes.trt);
    }
}

void addSurfaceLight(vec3 l, vec3 arriving) {
    irradiance += arriving;
    addHighlight(reflection, reflector, l, arriving);
}

// The hot loop of a scene with many lights.
void addPlainLight(int index) {
    vec4 place = uLights[index].place;
    vec3 offset = place.xyz - position;
    float distanceSquared = dot(offset, offset);
    float height = dot(offset, reflector.normal);
    if (isHair(pixel.word)) {
        vec4 arrival = arrivalFrom(place, position, 0.0);
        addHairLight(index, arrival.xyz, uLights[index].colour.rgb * arrival.w);
    } else if (height > 0.0 && distanceSquared * place.w < 1.0) {
        float inverseDistance = inversesqrt(distanceSquared);
        vec3 l = toTangentFrame(reflector, offset) * inverseDistance;
        addSurfaceLight(l, uLights[index].colour.rgb * (rangeWindow(distanceSquared, place.w) * square(inverseDistance) * l.z));
    }
}

void addShapedLight(int index) {
    LightShape shape = uLightShapes[index];
    vec4 arrival = arrivalFrom(uLights[index].place, position, 0.0);
    float share = arrival.w * coneShare(shape, arrival.xyz);
    vec3 illuminance = uLights[index].colour.rgb * share;
    vec3 l = toTangentFrame(reflector, arrival.xyz);
    bool hair = isHair(pixel.word);
    bool shadowed = WITH_SHADOWS && shape.viewCount > 0.0;
    if (share > 0.0 && (hair || l.z > 0.0)) {
        if (shadowed) {
            illuminance *= surfaceShadow(shape, position, pixel.normal, l.z, hair ? max(settings.hairShadowMetres, 1e-9) : 0.0);
        }
        if (hair) {
            addHairLight(index, arrival.xyz, illuminance);
        } else {
            addSurfaceLight(l, illuminance * l.z);
        }
    } else if (share > 0.0 && shadowed && isSkin(pixel.word)) {
        float thickness = thicknessTowardsLight(shape, position, pixel.normal);
        irradiance += illuminance * -l.z * burleyTransmittance(thickness, max(settings.scatterMetres, 1e-12));
    }
}

uint lightMask(ivec2 tile, int word) {
    return texelFetch(uLightMasks, ivec2(tile.x, tile.y + word * textureSize(uUsedWords, 0).y), 0).r;
}

void addLights(ivec2 tile) {
    for (int word = 0; WITH_SHAPED_LIGHTS && 32 * word < int(uShapedCount); word++) {
        for (uint bits = lightMask(tile, word); bits != 0u; bits &= bits - 1u) {
            addShapedLight(32 * word + findLSB(bits));
        }
    }
    uvec2 words = WITH_PLAIN_LIGHTS ? texelFetch(uUsedWords, tile, 0).rg : uvec2(0u);
    while (words != uvec2(0u)) {
        int word = words.x != 0u ? findLSB(words.x) : 32 + findLSB(words.y);
        words &= words - (words.x != 0u ? uvec2(1u, 0u) : uvec2(0u, 1u));
        for (uint bits = lightMask(tile, word); bits != 0u; bits &= bits - 1u) {
            addPlainLight(32 * word + findLSB(bits));
        }
    }
}

// A strand mirrors a cone of its surroundings; three taps across the near side of it stand for R, and the middle for TRT.
void addHairEnvironment(float occlusion) {
    float sinV = dot(pixel.tangent, view);
    vec3 facing = view - pixel.tangent * sinV;
    vec3 side = cross(pixel.tangent, facing);
    vec3 axis = pixel.tangent * -(sinV + 2.0 * settings.hairShift);
    float spread = 0.05 + 2.0 * square(pixel.roughness);
    float turn = 2.0 * sampleSequence().x - 1.0;
    vec3 sum = vec3(0.0);
    for (int tap = -1; tap <= 1; tap++) {
        vec2 around = unitCircle(1.1 * (float(tap) + 0.5 * turn));
        vec3 l = axis + facing * around.x + side * around.y;
        // The rest of the groom hides what lies behind it.
        sum += environmentOver(l, spread) * saturate(0.6 + dot(l, pixel.normal));
    }
    reflection.specular += sum * (occlusion * 0.8 / 3.0);
    addUncoloured(environmentOver(facing + pixel.tangent * (4.0 * settings.hairShift - sinV), 2.0 * spread)
        * pow(max(pixel.hairColour, 1e-4), vec3(0.8)) * (0.06 * occlusion));
}

void addEnvironment(float occlusion) {
    vec3 diffuse = environmentDiffuse(pixel.normal) * (PI * occlusion);
    if (isHair(pixel.word)) {
        // With no light to be the key, the highlights were baked for the environment, which then lights them.
        irradiance += uKeyIndex < 0.0 ? diffuse * mix(unfolded(), vec3(1.0), 0.5) : diffuse * unfolded();
        addHairEnvironment(occlusion);
    } else {
        Reflection mirrored = reflectEnvironment(reflector);
        irradiance += diffuse;
        reflection.specular += mirrored.specular * occlusion;
        reflection.grazing += mirrored.grazing * occlusion;
    }
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    float stored = storedDepth(at);
    if (stored == BACKGROUND) {
        discard;
    }
    float depth = linearDepth(stored);
    vec3 ray = rayThrough(gl_FragCoord.xy);
    position = ray * depth;
    view = -normalize(ray);
    pixel = readPixel(at);
    settings = settingsOf(pixel.slot);
    reflector = reflectorOf(pixel.word, pixel.roughness, pixel.normal, pixel.tangent, view);

    addLights(at / TILE);
    if (WITH_ENVIRONMENT) {
        addEnvironment(pixel.occlusion * screenOcclusion(gl_FragCoord.xy, depth));
    }
    oDiffuse = storable(irradiance / PI);
    oSpecular = storable(reflection.specular);
    oGrazing = storable(reflection.grazing);
}
