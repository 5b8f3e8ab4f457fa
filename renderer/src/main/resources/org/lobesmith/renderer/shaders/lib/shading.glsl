// The material model: a painted lobe, its masking, and the tint.
//
// The viewport and every export are built from this file, so it keeps to what GLSL 4.1, GLSL ES 3.0 and HLSL share
// once type names are swapped: no one-argument vector constructors, no matrices and no textures.
// Directions are unit vectors in the tangent frame (x tangent, y bitangent, z normal), pointing away from the surface.
//
// Whoever includes it defines these first, both filtered bilinearly:
//   vec3  lobesmithLobe(float lobeId, vec2 q)      W at a point of the disc: x right, y up, radius 1 at the rim
//   float lobesmithMasking(float lobeId, vec2 p)   sigma1, with the first and last entries of each axis at -1 and 1

#define LOBESMITH_INV_PI 0.31830988618

// ---- Terms

// How far perceptual roughness spreads the painting's slopes. The factor 2 leaves room on the disc for GGX's tail.
float lobesmithStretch(float roughness) {
    return 2.0 * roughness * roughness;
}

// The point of the disc that a half vector of any length reads. The minus makes paintings upright on convex surfaces.
vec2 lobesmithDiscPoint(vec3 h, float stretch) {
    vec3 m = vec3(h.xy, h.z * stretch);
    return m.xy * -inversesqrt(dot(m, m));
}

// The painting at a half vector of any length, and in alpha the density that the stretch gives it (Heitz 2014, section 5).
vec4 lobesmithPaint(float lobeId, vec3 h, float stretch) {
    float across = h.x * h.x + h.y * h.y;
    float along = h.z * h.z;
    float inverseLength = inversesqrt(across + along * (stretch * stretch));
    float peak = (across + along) * (inverseLength * inverseLength);
    return vec4(lobesmithLobe(lobeId, h.xy * -inverseLength), peak * peak * (stretch * stretch * LOBESMITH_INV_PI));
}

// The distribution of normals.
vec3 D_Painted(float lobeId, vec3 h, float stretch) {
    vec4 paint = lobesmithPaint(lobeId, h, stretch);
    return paint.rgb * paint.a;
}

// The area that the microfacets turn towards k, per unit of surface, times the length of k.
float lobesmithSigma(float lobeId, vec3 k, float stretch) {
    // The length of p = (stretch k.x, stretch k.y, k.z).
    float size = sqrt((k.x * k.x + k.y * k.y) * (stretch * stretch) + k.z * k.z);
    return max(k.z, size * lobesmithMasking(lobeId, k.xy * (stretch / (size + k.z))));
}

// Height-correlated Smith masking over 4 NoL NoV (Heitz 2014, equation 99).
float V_Smith(float NoL, float NoV, float sigmaL, float sigmaV) {
    return 0.25 / ((sigmaV - NoV) * NoL + sigmaL * NoV);
}

// The weight of white in Schlick's 1994 Fresnel term.
float F_SchlickWeight(float LoH) {
    float x = 1.0 - LoH;
    float x2 = x * x;
    return x2 * x2 * x;
}

// ---- Tint (Bungie, SIGGRAPH 2013). Its alpha is a multiplier, never an opacity.

vec3 lobesmithSpecularColour(vec3 albedo, vec4 tint) {
    return min(albedo * tint.a + tint.rgb, 1.0);
}

vec3 lobesmithDiffuseColour(vec3 albedo, vec4 tint) {
    return albedo * max(0.0, 1.0 - tint.a - max(tint.r, max(tint.g, tint.b)));
}

// ---- The model

// The tangent that keeps a painting level, from a world-space normal with +Y up. The bitangent is cross(n, tangent).
vec3 lobesmithUprightTangent(vec3 n) {
    float level = n.x * n.x + n.z * n.z;
    // sin(0.1 degree) squared: nearer to vertical than that, the horizon gives no direction.
    return level < 3.046e-6 ? vec3(1.0, 0.0, 0.0) : vec3(n.z, 0.0, -n.x) * inversesqrt(level);
}

// Interpolated and mapped normals can face away from the viewer; this keeps the view just above the surface.
vec3 lobesmithAboveSurface(vec3 v) {
    return normalize(vec3(v.xy, max(v.z, 1e-3)));
}

// Radiance under an illuminance of 1, diffuse and specular together.
vec3 lobesmithShade(float lobeId, float roughness, vec3 albedo, vec4 tint, vec3 l, vec3 view) {
    if (l.z <= 0.0) {
        return vec3(0.0, 0.0, 0.0);
    }
    vec3 v = lobesmithAboveSurface(view);
    vec3 h = l + v;
    float stretch = lobesmithStretch(roughness);
    vec3 specularColour = lobesmithSpecularColour(albedo, tint);
    vec3 D = D_Painted(lobeId, h, stretch);
    float V = V_Smith(l.z, v.z, lobesmithSigma(lobeId, l, stretch), lobesmithSigma(lobeId, v, stretch));
    vec3 F = specularColour + (1.0 - specularColour) * F_SchlickWeight(0.5 * length(h));
    return (lobesmithDiffuseColour(albedo, tint) * LOBESMITH_INV_PI + D * V * F) * l.z;
}
