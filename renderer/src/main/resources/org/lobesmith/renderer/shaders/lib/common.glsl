// Constants and small functions with no inputs of their own.

const float PI = 3.14159265359;
const float TAU = 2.0 * PI;
const float GOLDEN_ANGLE = 2.39996323;

float square(float x) {
    return x * x;
}

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

float maxOf(vec3 v) {
    return max(v.x, max(v.y, v.z));
}

float luminance(vec3 colour) {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}

// Keeps light within a small float's range. Where max prefers a number to a NaN, as IEEE 754 asks, a NaN becomes 0.
vec3 storable(vec3 light) {
    return min(max(light, 0.0), BRIGHTEST);
}

vec3 normalizeOr(vec3 v, vec3 fallback) {
    float size = dot(v, v);
    return size > 1e-30 ? v * inversesqrt(size) : fallback;
}

vec2 unitCircle(float angle) {
    return vec2(cos(angle), sin(angle));
}

// Multiplies as complex numbers, which turns a by the angle of b.
vec2 turned(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

// Interleaved gradient noise (Jimenez 2014): even over any few neighbouring pixels.
float gradientNoise(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

// Bilinear weights in the order that textureGather returns its texels.
vec4 gatherWeights(vec2 share) {
    return vec4(1.0 - share.x, share.x, share.x, 1.0 - share.x) * vec4(share.y, share.y, 1.0 - share.y, 1.0 - share.y);
}

// A corner of a square from -1 to 1, for six vertices that make two triangles.
vec2 quadCorner(int vertex) {
    return vec2((0x16 >> vertex) & 1, (0x34 >> vertex) & 1) * 2.0 - 1.0;
}
