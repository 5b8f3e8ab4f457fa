package org.lobesmith.app.io.image;

import org.lobesmith.app.io.image.ImageEncoder.Channels;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Progress;

/** The files that a frame is rendered to. */
public enum PictureFormat {
    /** As the viewport shows it. */
    PNG,
    /** Linear radiance. */
    EXR;

    /** Renders and encodes a frame. The encoding is left to the calling thread, so that a viewport can draw meanwhile. */
    public byte[] render(RenderThread thread, Frame frame, int samples, Progress progress) {
        Channels channels = frame.transparentBackground() ? Channels.RGBA : Channels.RGB;
        return switch (this) {
            case PNG ->
                ImageEncoder.png(thread.call(renderer -> renderer.renderDisplay(frame, samples, progress)), channels);
            case EXR ->
                ImageEncoder.exr(thread.call(renderer -> renderer.renderRadiance(frame, samples, progress)), channels);
        };
    }
}
