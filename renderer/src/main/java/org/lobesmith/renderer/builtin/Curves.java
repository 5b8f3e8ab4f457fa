package org.lobesmith.renderer.builtin;

/** The small functions that the built-in shapes and skies are drawn with. */
final class Curves {
    private Curves() {}

    /** Eases from 0 at {@code from} to 1 at {@code to}, which may be the lesser. */
    static float smoothstep(float from, float to, float value) {
        float t = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return t * t * (3 - 2 * t);
    }

    /** A hump that is 1 at 0, and dies away smoothly where its argument, a squared distance, reaches 1. */
    static float hump(float squaredDistance) {
        float rest = Math.max(0, 1 - squaredDistance);
        return rest * rest * rest;
    }

    static float square(float value) {
        return value * value;
    }

    static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }

    /** A positive number unchanged and a negative one as 0, with the corner between them rounded. */
    static float softRamp(float value, float rounding) {
        return value >= rounding ? value : square(Math.max(0, value + rounding)) / (4 * rounding);
    }

    /** One span of a uniform cubic B-spline. Its curvature has no jumps, so highlights glide over it. */
    static float spline(float a, float b, float c, float d, float t) {
        float s = 1 - t;
        return (a * s * s * s + b * (4 - 3 * t * t * (1 + s)) + c * (4 - 3 * s * s * (1 + t)) + d * t * t * t) / 6;
    }
}
