// Six vertices make one camera-facing sprite.
#include "lib/probes.glsl"

// Three vec4s a particle: position and width; colour and opacity; turn, variety, emission and style.
// The style is its probe grid << 8 | its sprite << 1 | whether it is additive.
uniform samplerBuffer uParticles;
uniform vec2 uTargetShare; // how much of the target the picture covers, since a target is whole blocks
uniform float uFadeShare;

out vec2 vCorner;
out vec2 vNoiseUv;
out vec3 vProbeCell;
flat out vec4 vGrid; // counts; first row
flat out vec4 vColour;
flat out vec4 vLook; // depth; the depth that it fades over; emission; sprite << 1 | additive

void main() {
    int first = 3 * (gl_VertexID / 6);
    vec4 place = texelFetch(uParticles, first);
    vec4 extras = texelFetch(uParticles, first + 2);
    int style = int(extras.w);
    float depth = dot(place.xyz, uForward);
    float fade = uFadeShare * place.w;
    vColour = texelFetch(uParticles, first + 1);
    // A sprite thins out before the camera passes through it.
    vColour.a *= saturate((depth - 1.0 / uInverseNear) / fade);
    vLook = vec4(depth, fade, extras.z * uGain, float(style & 255));

    vCorner = quadCorner(gl_VertexID % 6);
    // Smoke tumbles as it drifts. A flame stays upright, drawn out into tongues that rise through it.
    vNoiseUv = extras.y * vec2(1.0, 17.0) + ((style & 255) >> 1 == SPRITE_FLAME
        ? vCorner * vec2(0.2, 0.07) + vec2(0.0, 0.1 * extras.x)
        : 0.2 * turned(vCorner, unitCircle(extras.x)));
    vec3 position = place.xyz + (uRight * vCorner.x + uUp * vCorner.y) * (0.5 * place.w);
    ProbeGrid grid = uProbeGrids[style >> 8];
    // Each sprite reads the probes a little aside, so that together they show no cells.
    vec3 aside = fract(extras.y * vec3(1.0, 53.0, 211.0) + uSample * vec3(0.8192, 0.6710, 0.5497)) - 0.5;
    vProbeCell = (position - grid.corner) / grid.cell + aside;
    vGrid = vec4(grid.counts, grid.firstRow);
    gl_Position = uCameraToClip * vec4(position, 1.0);
    gl_Position.xy = (gl_Position.xy + gl_Position.w) * uTargetShare - gl_Position.w;
}
