package org.lobesmith.renderer.gl;

import static org.lwjgl.opengl.GL41C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL41C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL41C.glGetError;

import org.lobesmith.renderer.frame.RenderException;

/** Turns OpenGL's error flag into an exception that a user can act on. */
public final class GlErrors {
    /** GL_CONTEXT_LOST, which drivers report even to a 4.1 context. */
    private static final int CONTEXT_LOST = 0x0507;

    private GlErrors() {}

    public static void check() {
        int error = glGetError();
        if (error != GL_NO_ERROR) {
            throw new RenderException(describe(error));
        }
    }

    static String describe(int error) {
        return switch (error) {
            case GL_OUT_OF_MEMORY -> "The GPU is out of memory. Try a smaller picture, model or texture.";
            case CONTEXT_LOST -> "The graphics driver was reset. Save your work and start Lobesmith again.";
            default -> "The graphics driver reported OpenGL error 0x" + Integer.toHexString(error) + ".";
        };
    }
}
