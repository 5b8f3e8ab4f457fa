package org.lobesmith.app.export.engine;

import java.nio.FloatBuffer;
import org.lobesmith.renderer.image.FloatImage;

/** OpenGL reads pictures back bottom row first. */
final class Readback {
    private Readback() {}

    static FloatImage topRowFirst(FloatBuffer pixels, int width, int height) {
        float[] rgba = new float[4 * width * height];
        for (int row = 0; row < height; row++) {
            pixels.get(4 * width * (height - 1 - row), rgba, 4 * width * row, 4 * width);
        }
        return new FloatImage(width, height, rgba);
    }
}
