// For passes that draw one face of a cube.

uniform int uFace;
uniform float uFaceSize;

// The direction through a point of the face, given in texels.
vec3 faceDirection(vec2 texel) {
    vec2 p = 2.0 * texel / uFaceSize - 1.0;
    vec3 faces[6] = vec3[6](
        vec3(1.0, -p.y, -p.x), vec3(-1.0, -p.y, p.x),
        vec3(p.x, 1.0, p.y), vec3(p.x, -1.0, -p.y),
        vec3(p.x, -p.y, 1.0), vec3(-p.x, -p.y, -1.0));
    return normalize(faces[uFace]);
}
