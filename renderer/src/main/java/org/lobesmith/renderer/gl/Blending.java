package org.lobesmith.renderer.gl;

import static org.lwjgl.opengl.GL41C.GL_BLEND;
import static org.lwjgl.opengl.GL41C.GL_CONSTANT_ALPHA;
import static org.lwjgl.opengl.GL41C.GL_ONE;
import static org.lwjgl.opengl.GL41C.GL_ONE_MINUS_CONSTANT_ALPHA;
import static org.lwjgl.opengl.GL41C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL41C.glBlendColor;
import static org.lwjgl.opengl.GL41C.glBlendFunc;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glEnable;

/** Blend modes, each of which holds only while its drawing runs. */
public final class Blending {
    private Blending() {}

    /** Premultiplied colour over what is there. */
    public static void over(Runnable draw) {
        blend(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, draw);
    }

    /** Moves what is there a share of the way to the new colour. */
    public static void mix(float share, Runnable draw) {
        if (share >= 1) {
            // Blending would multiply whatever a new texture holds by 0, which keeps a NaN.
            draw.run();
        } else {
            glBlendColor(0, 0, 0, share);
            blend(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA, draw);
        }
    }

    private static void blend(int source, int destination, Runnable draw) {
        glEnable(GL_BLEND);
        glBlendFunc(source, destination);
        try {
            draw.run();
        } finally {
            glDisable(GL_BLEND);
        }
    }
}
