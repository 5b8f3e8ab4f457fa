#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
#endif

// A texture carries its own filter, which the self-check can test.
#define LOBESMITH_FILTER_IN_TEXTURE 1

ivec2 lobesmithSize(sampler2D table) {
    return textureSize(table, 0);
}

vec3 lobesmithFetch(sampler2D table, ivec2 texel) {
    return texelFetch(table, texel, 0).rgb;
}

vec3 lobesmithSample(sampler2D table, vec2 uv) {
    return textureLod(table, uv, 0.0).rgb;
}
