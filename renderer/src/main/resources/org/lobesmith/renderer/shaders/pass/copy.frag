// Copies a picture of the same size. Blending can push a half float to infinity, which must not reach the mean.
#include "lib/common.glsl"

uniform sampler2D uSource;

out vec4 oCopy;

void main() {
    oCopy = texelFetch(uSource, ivec2(gl_FragCoord.xy), 0);
    oCopy.rgb = storable(oCopy.rgb);
}
