// Burley's normalised diffusion (Christensen and Burley 2015), with one distance per channel.

// The share of light that comes out at a distance r, per unit of r: R(r) times 2 pi r.
vec3 burleyByRadius(float r, vec3 d) {
    vec3 third = exp(-r / (3.0 * d));
    return (third * third * third + third) / (4.0 * d);
}

// The radius inside which a share of the light comes out: the inverse of the profile's integral (Golubev 2019).
float burleyRadius(float share, float d) {
    float outside = 1.0 - share;
    float g = pow(1.0 + 4.0 * outside * (2.0 * outside + sqrt(1.0 + 4.0 * outside * outside)), 1.0 / 3.0);
    return 3.0 * d * log((1.0 + g + 1.0 / g) / (4.0 * outside));
}

// The share of light that passes through a slab.
vec3 burleyTransmittance(float thickness, vec3 d) {
    vec3 third = exp(-thickness / (3.0 * d));
    return (third * third * third + 3.0 * third) / 4.0;
}
