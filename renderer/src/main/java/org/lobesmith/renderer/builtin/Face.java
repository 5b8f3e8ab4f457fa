package org.lobesmith.renderer.builtin;

import static org.lobesmith.renderer.builtin.Curves.hump;
import static org.lobesmith.renderer.builtin.Curves.mix;
import static org.lobesmith.renderer.builtin.Curves.smoothstep;
import static org.lobesmith.renderer.builtin.Curves.softRamp;
import static org.lobesmith.renderer.builtin.Curves.square;

/** The bust's features as a relief on the {@link Figure}, in its millimetres: a sleeping face, with brows that run into the nose. */
final class Face {
    private Face() {}

    /** How far the face stands forward of the plain figure, at a point of the front view. */
    static float relief(float signedX, float y) {
        float x = Math.abs(signedX);
        return socket(x, y) + eyelid(x, y) + nose(x, y) + lips(x, y) + cheekAndChin(x, y);
    }

    private static float socket(float x, float y) {
        float inside = 24 * (1 - (float) Math.sqrt(square((x - 36) / 32) + square(Math.max(0, y + 4) / 25)));
        float depth = softRamp(inside, 1.5f);
        return -9 * depth / (depth + 7) * smoothstep(-36, 6, y) * smoothstep(76, 30, x);
    }

    private static float eyelid(float x, float y) {
        float across = x - 31;
        float lashes = -9 + 0.02f * square(across) + 0.05f * across;
        float ball = 6.5f * hump(square(across / 29) + square((y + 2) / 21));
        float lid = 1.8f
                * smoothstep(-1.2f, 1.2f, y - lashes)
                * smoothstep(14, 0, y - lashes)
                * smoothstep(21, 10, Math.abs(across));
        return ball + lid;
    }

    private static float nose(float x, float y) {
        float down = Math.min(1, Math.max(0, (12 - y) / 52));
        float ridge = softRamp((7 - y) * 0.4f, 5);
        float halfWidth = mix(13, 20, down * down);
        float underside = 1 - square(smoothstep(-29, -52, y - 0.022f * x * x));
        float tip = 2.5f * hump(square(x / 11) + square((y + 39) / 11));
        float wing = 5.5f * hump(square((x - 10.5f) / 9.5f) + square((y + 40.5f) / 9.5f));
        return ridge * hump(square(x / halfWidth)) * underside * smoothstep(-54, -44, y - 0.02f * x * x) + tip + wing;
    }

    private static float lips(float x, float y) {
        float above = y - (-67 + 0.0026f * x * x - 0.7f * hump(square(x / 9)));
        float full = Math.max(0, 1 - square(x / 24));
        float upperHeight = 2 + 6.5f * full - 1.5f * hump(square(x / 7));
        float lowerHeight = 2 + 9 * full;
        float upper = 3.6f
                * smoothstep(-3, upperHeight * 0.8f, above)
                * square(smoothstep(upperHeight + 14, upperHeight - 4, above));
        float lower = 3.8f
                * smoothstep(-2, lowerHeight * 0.45f, -above)
                * smoothstep(lowerHeight + 4, lowerHeight * 0.4f, -above);
        float seam = -1.3f * hump(square(above / 2.2f)) * smoothstep(26, 19, x);
        float corner = -1.2f * hump(square((x - 24) / 10) + square(above / 10));
        return (upper + lower) * smoothstep(26, 3, x) + seam + corner;
    }

    private static float cheekAndChin(float x, float y) {
        return 3 * hump(square((x - 40) / 32) + square((y + 32) / 34))
                - 1.6f * hump(square(x / 28) + square((y + 82) / 12))
                + 2.5f * hump(square(x / 28) + square((y + 95) / 18));
    }
}
