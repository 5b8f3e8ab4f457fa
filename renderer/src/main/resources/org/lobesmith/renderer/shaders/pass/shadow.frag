// Depth only. Holes and transparent regions cast no shadow.
#include "lib/surface.glsl"

void main() {
    if (WITH_HOLES && (surfaceColour().a < uAlphaCutoff || wordOf(surfaceSlot()).kind == KIND_TRANSPARENT)) {
        discard;
    }
}
