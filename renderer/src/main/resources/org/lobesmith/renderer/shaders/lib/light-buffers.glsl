// Reads the accumulated light.
#include "lib/gbuffer.glsl"
#include "lib/reflection.glsl"

uniform sampler2D uDiffuse;
uniform sampler2D uScattered;
uniform sampler2D uSpecular;
uniform sampler2D uGrazing;

vec3 diffuseLight(ivec2 at, Word word) {
    return isSkin(word) ? texelFetch(uScattered, at, 0).rgb : texelFetch(uDiffuse, at, 0).rgb;
}

Reflection specularLight(ivec2 at) {
    return Reflection(texelFetch(uSpecular, at, 0).rgb, texelFetch(uGrazing, at, 0).rgb);
}
