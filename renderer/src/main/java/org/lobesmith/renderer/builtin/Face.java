package org.lobesmith.renderer.builtin;

import static org.lobesmith.renderer.builtin.Curves.hump;
import static org.lobesmith.renderer.builtin.Curves.mix;
import static org.lobesmith.renderer.builtin.Curves.smoothstep;
import static org.lobesmith.renderer.builtin.Curves.softRamp;
import static org.lobesmith.renderer.builtin.Curves.square;

/** A sleeping face, as a relief on the {@link Figure} and in its millimetres. Each feature is drawn for one side. */
final class Face {
    private Face() {}

    /** How far the face stands forward of the plain figure, at a point of the front view. */
    static float relief(float signedX, float y) {
        float x = Math.abs(signedX);
        return socket(x, y) + eyelid(x, y) + nose(x, y) + lips(x, y) + cheekAndChin(x, y);
    }

    /** A hollow under an elliptical arch, which is the brow and runs on into the nose. */
    private static float socket(float x, float y) {
        float inside = 24 * (1 - (float) Math.sqrt(square((x - 36) / 32) + square(Math.max(0, y + 4) / 25)));
        float depth = softRamp(inside, 1.5f);
        return -9 * depth / (depth + 7) * smoothstep(-36, 6, y) * smoothstep(76, 30, x);
    }

    /** The ball of the eye, and a closed lid that steps down to it along the lashes. */
    private static float eyelid(float x, float y) {
        float across = x - 31;
        float lashes = -9 + 0.02f * square(across) + 0.05f * across;
        float ball = 6.5f * mound(across, y + 2, 29, 21);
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
        float underside =
                (1 - square(smoothstep(-29, -52, y - 0.022f * x * x))) * smoothstep(-54, -44, y - 0.02f * x * x);
        float tip = 2.5f * mound(x, y + 39, 11, 11);
        float wing = 5.5f * mound(x - 10.5f, y + 40.5f, 9.5f, 9.5f);
        return ridge * hump(square(x / halfWidth)) * underside + tip + wing;
    }

    /** Two rolls, above and below a line that rises to a slight smile. */
    private static float lips(float x, float y) {
        float above = y - (-66 + 0.0026f * x * x - 0.7f * hump(square(x / 9)));
        float full = Math.max(0, 1 - square(x / 24));
        float upperHeight = 2 + 7.5f * full - 1.8f * hump(square(x / 7));
        float lowerHeight = 2 + 10 * full;
        float upper = 4.4f
                * smoothstep(-3, upperHeight * 0.8f, above)
                * square(smoothstep(upperHeight + 14, upperHeight - 4, above));
        float lower = 4.6f
                * smoothstep(-2, lowerHeight * 0.45f, -above)
                * smoothstep(lowerHeight + 4, lowerHeight * 0.4f, -above);
        float seam = -1.3f * hump(square(above / 2.2f)) * smoothstep(26, 19, x);
        float corner = -1.2f * mound(x - 24, above, 10, 10);
        return (upper + lower) * smoothstep(26, 3, x) + seam + corner;
    }

    private static float cheekAndChin(float x, float y) {
        float cheek = 3 * mound(x - 40, y + 32, 32, 34);
        float underLip = -1.6f * mound(x, y + 82, 28, 12);
        float chin = 2.5f * mound(x, y + 95, 28, 18);
        return cheek + underLip + chin;
    }

    private static float mound(float right, float up, float halfWidth, float halfHeight) {
        return hump(square(right / halfWidth) + square(up / halfHeight));
    }
}
