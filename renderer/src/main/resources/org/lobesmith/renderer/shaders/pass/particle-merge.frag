// All slabs in one colour.
#include "lib/particles.glsl"

out vec4 oColour;

void main() {
    oColour = vec4(0.0);
    for (int slab = 0; slab < SLABS; slab++) {
        oColour = over(texelFetch(uSlabs, ivec3(gl_FragCoord.xy, slab), 0), oColour);
    }
    oColour.rgb = storable(oColour.rgb);
}
