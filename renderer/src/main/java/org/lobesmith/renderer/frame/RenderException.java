package org.lobesmith.renderer.frame;

/** OpenGL is missing or has failed. The message is written for the user. */
public final class RenderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public RenderException(String message) {
        super(message);
    }

    public RenderException(String message, Throwable cause) {
        super(message, cause);
    }
}
