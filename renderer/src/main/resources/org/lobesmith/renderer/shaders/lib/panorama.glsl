// Lat-long images.
#include "lib/common.glsl"

uniform sampler2D uPanorama;

vec3 panorama(vec3 direction) {
    float longitude = abs(direction.x) + abs(direction.z) > 0.0 ? atan(direction.x, -direction.z) : 0.0;
    return textureLod(uPanorama, vec2(0.5 + longitude / TAU, acos(clamp(direction.y, -1.0, 1.0)) / PI), 0.0).rgb;
}
