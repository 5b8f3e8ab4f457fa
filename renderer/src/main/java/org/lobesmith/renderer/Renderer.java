package org.lobesmith.renderer;

import org.lobesmith.renderer.context.GlContext;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;

/**
 * Owns a windowless OpenGL context. Use it and its viewports only on the thread that opened it, and close it before
 * the process ends; {@link RenderThread} does both. Every method may throw a {@link RenderException}.
 */
public final class Renderer implements AutoCloseable {
    private final GlContext context;
    private final Device device;

    private Renderer(GlContext context) {
        this.context = context;
        this.device = new Device();
    }

    public static Renderer open() {
        return new Renderer(GlContext.open());
    }

    /** The GPU's name. */
    public String deviceName() {
        return device.name();
    }

    /** Whether the CPU stands in for a GPU. */
    public boolean isSoftware() {
        return device.isSoftware();
    }

    public Viewport newViewport() {
        return new Viewport(device);
    }

    /** Renders a finished picture of any size as a viewport shows it: tone-mapped sRGB. */
    public ByteImage renderDisplay(Frame frame, int samples, Progress progress) {
        return new Still(device, frame, samples, progress).display();
    }

    /** Renders a finished picture of any size as linear radiance, before exposure, bloom and tone mapping. */
    public FloatImage renderRadiance(Frame frame, int samples, Progress progress) {
        return new Still(device, frame, samples, progress).radiance();
    }

    /** Cancels the drawing under way and all later drawing, from any thread. */
    void abandon() {
        device.abandon();
    }

    @Override
    public void close() {
        try (context) {
            device.close();
        }
    }
}
