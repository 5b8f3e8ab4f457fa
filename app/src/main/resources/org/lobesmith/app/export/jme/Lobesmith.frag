#import "Common/ShaderLib/GLSLCompat.glsllib"

// Lights, their falloff and the probes are those of PBRLighting.
#define ENABLE_PBRLightingUtils_getWorldPosition 1
#define ENABLE_PBRLightingUtils_getWorldNormal 1
#define ENABLE_PBRLightingUtils_getWorldTangent 1
#define ENABLE_PBRLightingUtils_getTexCoord 1
#define ENABLE_PBRLightingUtils_newLight 1
#define ENABLE_PBRLightingUtils_computeLightInWorldSpace 1
#define ENABLE_PBRLightingUtils_computeProbesContribution 1
#import "Common/ShaderLib/module/pbrlighting/PBRLightingUtils.glsllib"
#import "Lobesmith/Lobesmith.glsllib"

uniform vec4 g_LightData[NB_LIGHTS];
uniform vec3 g_CameraPosition;
uniform mat4 g_ViewMatrix;

uniform int m_Slot;
uniform int m_Orientation;
uniform float m_AngleRadians;
uniform float m_AlphaDiscardThreshold;
uniform float m_NormalType;
uniform float m_RoughnessMapMean;
uniform sampler2D m_BaseColorMap;
uniform sampler2D m_NormalMap;
uniform sampler2D m_RoughnessMap;

varying vec4 Color;

vec3 mappedNormal(vec3 n) {
#ifdef NORMALMAP
    vec3 texel = texture(m_NormalMap, texCoord).xyz * 2.0 - 1.0;
    vec3 tangent = normalize(wTangent.xyz);
    n = normalize(texel.x * tangent + texel.y * m_NormalType * wTangent.w * cross(n, tangent) + texel.z * n);
#endif
    return gl_FrontFacing ? n : -n;
}

vec3 orientedTangent(vec3 n) {
    if (m_Orientation == LOBESMITH_ORIENTATION_UV) {
        vec3 faceted = lobesmithAlongU(dFdx(wPosition), dFdy(wPosition), dFdx(texCoord), dFdy(texCoord));
        // On a mesh without tangents, the vertex shader has normalised a zero.
        bool hasTangents = dot(wTangent.xyz, wTangent.xyz) > 0.01;
        return lobesmithTurnedTangent(n, hasTangents ? wTangent.xyz : faceted, m_AngleRadians);
    }
    if (m_Orientation == LOBESMITH_ORIENTATION_SCREEN) {
        return lobesmithProjectedTangent(n, vec3(g_ViewMatrix[0].x, g_ViewMatrix[1].x, g_ViewMatrix[2].x));
    }
    return lobesmithUprightTangent(n);
}

// Probes reflect through the nearest GGX. Without one, ambient light is a uniform environment.
vec3 indirectLight(PBRSurface surface) {
#if NB_PROBES == 0 && defined(USE_AMBIENT_LIGHT)
    return g_AmbientLightColor.rgb
        * (surface.diffuseColor + integrateBRDFApprox(surface.specularColor, surface.roughness, surface.NdotV));
#else
    surface.envLightContribution = vec3(0.0);
    surface.brightestNonGlobalLightStrength = 0.0;
    PBRLightingUtils_computeProbesContribution(surface);
    return surface.envLightContribution;
#endif
}

void main() {
    vec4 albedo = Color;
#ifdef BASECOLORMAP
    albedo *= texture(m_BaseColorMap, texCoord);
#endif
    LobesmithMaterial material = lobesmithMaterial(m_Slot);
#ifdef ROUGHNESSMAP
    float shift = texture(m_RoughnessMap, texCoord).r - m_RoughnessMapMean;
    material.roughness = lobesmithShiftedRoughness(material.roughness, shift);
#endif

    PBRSurface surface = PBRLightingUtils_createPBRSurface(normalize(g_CameraPosition - wPosition));
    surface.normal = mappedNormal(surface.geometryNormal);
    surface.NdotV = max(dot(surface.normal, surface.viewDir), 1e-3);
    surface.roughness = lobesmithGgxRoughness(material);
    surface.specularColor = lobesmithSpecularColour(albedo.rgb, material.tint);
    surface.diffuseColor = lobesmithDiffuseColour(albedo.rgb, material.tint);
#ifdef TRANSPARENT
    surface.diffuseColor *= albedo.a;
#endif
    vec3 tangent = orientedTangent(surface.normal);
#ifdef DISCARD_ALPHA
    if (albedo.a < m_AlphaDiscardThreshold) {
        discard;
    }
#endif

    vec3 radiance = indirectLight(surface);
    for (int i = 0; i < NB_LIGHTS; i += 3) {
        vec4 colour = g_LightData[i];
        // The engine fills the last batch with black lights that have no direction.
        if (colour.rgb == vec3(0.0)) {
            continue;
        }
        vec4 place = g_LightData[i + 1];
        vec4 cone = g_LightData[i + 2];
        Light light = PBRLightingUtils_newLight(colour, place.xyz, colour.w, place.w, cone.w, cone.xyz);
        PBRLightingUtils_computeLightInWorldSpace(wPosition, surface.normal, surface.viewDir, light);
        vec3 highlight = lobesmithHighlight(material, albedo.rgb, surface.normal, tangent, light.dir, surface.viewDir);
        // A light's colour is what a white matt surface reflects of it, so its illuminance is pi times as much.
        radiance += (surface.diffuseColor * light.NdotL + highlight * PI) * colour.rgb * light.fallOff;
    }

#ifdef TRANSPARENT
    // The engine multiplies every light pass by alpha, and opacity must not dim reflections. So colour is divided by
    // alpha, which rises under a highlight to keep that colour within an 8-bit buffer.
    float alpha = clamp(max(albedo.a, max(radiance.r, max(radiance.g, radiance.b))), 1e-3, 1.0);
    gl_FragColor = vec4(radiance / alpha, alpha);
#else
    gl_FragColor = vec4(radiance, 1.0);
#endif
}
