// Light accumulation. Albedo and specular colour come later, in shading; only hair reads its colour here.
#include "lib/gbuffer.glsl"
#include "lib/tiles.glsl"
#include "lib/shadows.glsl"
#include "lib/environment.glsl"
#include "lib/occlusion.glsl"
#include "lib/hair.glsl"
#include "lib/skin.glsl"

flat in uvec4 vShapedLights;
flat in uvec4 vPlainLights;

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

void addSurfaceLight(vec3 l, float size, float inverseSize, vec3 colour, float share) {
    irradiance += colour * (share * l.z * inverseSize);
    addHighlight(reflection, reflector, l, size, inverseSize, colour, share);
}

// The hot loop of a scene with many lights.
void addPlainLight(int index) {
    vec4 place = placeOf(index);
    vec3 offset = place.x * toFrame[0] + (place.y * toFrame[1] + (place.z * toFrame[2] + toFrame[3]));
    float distanceSquared = (offset.x * offset.x + offset.y * offset.y) + offset.z * offset.z;
    if (isHair(pixel.word)) {
        vec4 arrival = arrivalFrom(place, position, 0.0);
        addHairLight(index, arrival.xyz, colourOf(index) * arrival.w);
    } else if (offset.z > 0.0 && distanceSquared * place.w < 1.0) {
        float size = sqrt(distanceSquared);
        float inverseSize = 1.0 / size;
        addSurfaceLight(offset, size, inverseSize, colourOf(index), square(rangeWindow(distanceSquared, place.w) * inverseSize));
    }
}

void addShapedLight(int index) {
    LightShape shape = shapeOf(index);
    vec4 arrival = arrivalFrom(placeOf(index), position, 0.0);
    float share = arrival.w * coneShare(shape, arrival.xyz) * (index == int(uAmbientIndex) ? occlusion : 1.0);
    vec3 illuminance = colourOf(index) * share;
    vec3 l = toTangentFrame(reflector, arrival.xyz);
    bool hair = isHair(pixel.word);
    bool shadowed = WITH_SHADOWS && shape.viewCount > 0;
    if (share > 0.0 && (hair || l.z > 0.0)) {
        if (shadowed) {
            illuminance *= surfaceShadow(shape, position, pixel.normal, l.z, hair ? max(settings.hairShadowMetres, 1e-9) : 0.0);
        }
        if (hair) {
            addHairLight(index, arrival.xyz, illuminance);
        } else {
            addSurfaceLight(l, 1.0, 1.0, illuminance, 1.0);
        }
    } else if (share > 0.0 && shadowed && isSkin(pixel.word)) {
        float thickness = thicknessTowardsLight(shape, position, pixel.normal);
        irradiance += illuminance * -l.z * burleyTransmittance(thickness, max(settings.scatterMetres, 1e-12));
    }
}

// The tests come last in these loops, because a software rasteriser runs a loop's body once more after a test fails.
void addLights(ivec2 tile) {
    uvec4 walk = vShapedLights;
    if (WITH_SHAPED_LIGHTS && hasLights(walk)) {
        do {
            do {
                addShapedLight(takeLight(walk));
            } while (hasLights(walk));
        } while (takeWord(walk, tile));
    }
    walk = vPlainLights;
    if (WITH_PLAIN_LIGHTS && hasLights(walk)) {
        do {
            do {
                addPlainLight(takeLight(walk));
            } while (hasLights(walk));
        } while (takeWord(walk, tile));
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

// Sums into `irradiance` and `reflection` all the light that reaches this fragment's surface.
void accumulateLight(Pixel surface, float depth) {
    vec3 ray = rayThrough(gl_FragCoord.xy);
    position = ray * depth;
    view = -normalize(ray);
    pixel = surface;
    settings = settingsOf(pixel.slot);
    reflector = reflectorOf(pixel.word, pixel.roughness, pixel.normal, pixel.tangent, -ray);
    toFrame = mat4x3(transpose(mat3(reflector.tangent, reflector.bitangent, reflector.normal)));
    toFrame[3] = toTangentFrame(reflector, -ray) * depth;
    occlusion = pixel.occlusion * screenOcclusion(gl_FragCoord.xy, depth);

    addLights(ivec2(uvec2(gl_FragCoord.xy) / uint(TILE)));
    if (WITH_ENVIRONMENT) {
        addEnvironment();
    }
}
