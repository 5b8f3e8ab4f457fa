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
mat4x3 toFrame; // from eye-relative space to the tangent frame, with the pixel at its origin
vec3 view;
float occlusion;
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

void addSurfaceLight(vec3 l, vec3 colour, float share) {
    irradiance += colour * (share * l.z);
    addHighlight(reflection, reflector, l, colour, share * l.z);
}

// The hot loop of a scene with many lights.
void addPlainLight(int index) {
    vec4 place = uLights[index].place;
    vec3 offset = place.x * toFrame[0] + (place.y * toFrame[1] + (place.z * toFrame[2] + toFrame[3]));
    float distanceSquared = dot(offset, offset);
    if (isHair(pixel.word)) {
        vec4 arrival = arrivalFrom(place, position, 0.0);
        addHairLight(index, arrival.xyz, uLights[index].colour.rgb * arrival.w);
    } else if (offset.z > 0.0 && distanceSquared * place.w < 1.0) {
        float inverseDistance = inversesqrt(distanceSquared);
        vec3 l = offset * inverseDistance;
        addSurfaceLight(l, uLights[index].colour.rgb, square(rangeWindow(distanceSquared, place.w) * inverseDistance));
    }
}

void addShapedLight(int index) {
    LightShape shape = uLightShapes[index];
    vec4 arrival = arrivalFrom(uLights[index].place, position, 0.0);
    float share = arrival.w * coneShare(shape, arrival.xyz) * (index == int(uAmbientIndex) ? occlusion : 1.0);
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
            addSurfaceLight(l, illuminance, 1.0);
        }
    } else if (share > 0.0 && shadowed && isSkin(pixel.word)) {
        float thickness = thicknessTowardsLight(shape, position, pixel.normal);
        irradiance += illuminance * -l.z * burleyTransmittance(thickness, max(settings.scatterMetres, 1e-12));
    }
}

uint lightMask(ivec2 tile, int word) {
    return texelFetch(uLightMasks, ivec2(tile.x, tile.y + word * textureSize(uUsedWords, 0).y), 0).r;
}

int takeBit(inout uint bits) {
    int bit = findMSB(bits);
    bits ^= 1u << bit;
    return bit;
}

void addLights(ivec2 tile) {
    for (int word = 0; WITH_SHAPED_LIGHTS && 32 * word < int(uShapedCount); word++) {
        for (uint bits = lightMask(tile, word); bits != 0u;) {
            addShapedLight(32 * word + takeBit(bits));
        }
    }
    uvec2 words = WITH_PLAIN_LIGHTS ? texelFetch(uUsedWords, tile, 0).rg : uvec2(0u);
    while (words != uvec2(0u)) {
        int word = words.x != 0u ? findLSB(words.x) : 32 + findLSB(words.y);
        words &= words - (words.x != 0u ? uvec2(1u, 0u) : uvec2(0u, 1u));
        for (uint bits = lightMask(tile, word); bits != 0u;) {
            addPlainLight(32 * word + takeBit(bits));
        }
    }
}

// A strand mirrors a cone of its surroundings; three taps across the near side of it stand for R, and the middle for TRT.
void addHairEnvironment() {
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

void addEnvironment() {
    vec3 diffuse = environmentDiffuse(pixel.normal) * (PI * occlusion);
    if (isHair(pixel.word)) {
        // With no light to be the key, the highlights were baked for the environment, which then lights them.
        irradiance += uKeyIndex < 0.0 ? diffuse * mix(unfolded(), vec3(1.0), 0.5) : diffuse * unfolded();
        addHairEnvironment();
    } else {
        Reflection mirrored = reflectEnvironment(reflector);
        irradiance += diffuse;
        reflection.specular += mirrored.specular * occlusion;
        reflection.grazing += mirrored.grazing * occlusion;
    }
}

// The buffers hold 11-, 11- and 10-bit floats, since writing them costs as much as several lights. Rounding at random
// leaves no bands and no bias, whichever way the hardware would round.
vec3 roundedForBuffer(vec3 light, float noise) {
    const uvec3 dropped = uvec3(1u << 17, 1u << 17, 1u << 18);
    uvec3 bits = floatBitsToUint(storable(light)) + (uvec3(noise * float(dropped.x)) << uvec3(0u, 0u, 1u));
    return uintBitsToFloat(bits & ~(dropped - 1u));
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
    toFrame = mat4x3(transpose(mat3(reflector.tangent, reflector.bitangent, reflector.normal)));
    toFrame[3] = -toTangentFrame(reflector, position);
    occlusion = pixel.occlusion * screenOcclusion(gl_FragCoord.xy, depth);

    addLights(at / TILE);
    if (WITH_ENVIRONMENT) {
        addEnvironment();
    }
    float noise = pixelNoise(gl_FragCoord.xy);
    oDiffuse = roundedForBuffer(irradiance / PI, noise);
    oSpecular = roundedForBuffer(reflection.specular, noise);
    oGrazing = roundedForBuffer(reflection.grazing, noise);
}
