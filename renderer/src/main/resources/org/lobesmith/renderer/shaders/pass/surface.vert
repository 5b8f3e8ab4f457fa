// Places an instance of a mesh, or of strands, relative to the eye.
#include "lib/common.glsl"

layout(location = ATTRIBUTE_POSITION) in vec3 aPosition;
layout(location = ATTRIBUTE_NORMAL) in vec3 aNormal;
layout(location = ATTRIBUTE_TANGENT) in vec4 aTangent;
layout(location = ATTRIBUTE_UV) in vec2 aUv;
layout(location = ATTRIBUTE_COLOUR) in vec4 aColour;
layout(location = ATTRIBUTE_INSTANCE) in mat3x4 iRows;
layout(location = ATTRIBUTE_ALBEDO_AND_SLOT) in vec4 iAlbedoAndSlot;
layout(location = ATTRIBUTE_PLACEMENT) in vec4 iPlacement; // index; -1 if mirrored, else 1; largest scale

uniform mat4 uToClip;
uniform vec3 uParallelView; // the direction of an orthographic view, else 0
uniform float uWidening;

out vec3 vPosition;
out vec3 vNormal;
out vec4 vTangent;
out vec2 vUv;
out vec4 vColour;
flat out vec4 vAlbedoAndSlot;
flat out float vInstance;

void main() {
    mat3 rows = mat3(iRows);
    vPosition = vec4(aPosition, 1.0) * iRows;
    // Cofactors turn normals under any scale, without an inverse.
    vNormal = aNormal * mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1])) * iPlacement.y;
    vTangent = vec4(aTangent.xyz * rows, aTangent.w * iPlacement.y);
    vUv = aUv;
    vColour = aColour;
    vAlbedoAndSlot = iAlbedoAndSlot;
    vInstance = iPlacement.x;

    if (WITH_STRANDS) {
        vec3 view = -normalizeOr(uParallelView, normalize(vPosition));
        vec3 along = normalizeOr(vTangent.xyz, vec3(0.0, -1.0, 0.0));
        vPosition += normalizeOr(cross(along, view), vec3(0.0)) * (aTangent.w * iPlacement.z * uWidening);
        vec3 facing = normalizeOr(vNormal, view) + 0.4 * view;
        vNormal = normalizeOr(facing - along * dot(facing, along), view);
        vTangent = vec4(along, 1.0);
    }
    gl_Position = uToClip * vec4(vPosition, 1.0);
}
