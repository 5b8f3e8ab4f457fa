package org.lobesmith.renderer;

import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.frame.RenderException;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;

/**
 * Owns a windowless OpenGL context. Use it and its viewports only on the thread that opened it, and close it before
 * the process ends; {@link RenderThread} does both. Every method may throw a {@link RenderException}.
 */
public interface Renderer extends AutoCloseable {

    @SuppressWarnings("DoNotCallSuggester")
    static Renderer open() {
        throw new RenderException("OpenGL is not available: this build has no context provider.");
    }

    /** The GPU's name. */
    String deviceName();

    /** Whether the CPU stands in for a GPU. */
    boolean isSoftware();

    Viewport newViewport();

    /** Renders a finished picture of any size as a viewport shows it: tone-mapped sRGB. */
    ByteImage renderDisplay(Frame frame, int samples, Progress progress);

    /** Renders a finished picture of any size as linear radiance, before exposure, bloom and tone mapping. */
    FloatImage renderRadiance(Frame frame, int samples, Progress progress);

    @Override
    void close();
}
