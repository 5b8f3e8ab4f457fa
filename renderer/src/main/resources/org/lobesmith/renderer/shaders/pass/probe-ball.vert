// A square for each probe of a grid, farthest first along every axis, so that they need no depth buffer.
#include "lib/probes.glsl"

uniform int uGrid;

out vec2 vCorner;
flat out vec3 vCentre;

void main() {
    ProbeGrid grid = uProbeGrids[uGrid];
    ivec3 counts = ivec3(grid.counts);
    int probe = gl_VertexID / 6;
    vec3 cells = vec3(probe % counts.x, probe / counts.x % counts.y, probe / (counts.x * counts.y)) + 0.5;
    vCentre = grid.corner + grid.cell * mix(cells, grid.counts - cells, greaterThan(uForward, vec3(0.0)));
    vCorner = quadCorner(gl_VertexID % 6);
    gl_Position = uCameraToClip * vec4(vCentre + (uRight * vCorner.x + uUp * vCorner.y) * (0.2 * maxOf(grid.cell)), 1.0);
}
