package org.lobesmith.renderer;

import static org.lwjgl.opengl.GL41C.glFinish;

import java.util.Map;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Survey;
import org.lobesmith.renderer.gl.GlErrors;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.pass.Film;

/** A picture that refines while its frame stays the same, and redoes only the work that a new frame outdates. */
public final class Viewport implements AutoCloseable {
    private final Film film;

    Viewport(Device device) {
        film = new Film(device);
    }

    /** Refines the picture, or starts again if the frame has changed, and returns how many samples it now holds. */
    public int draw(Frame frame) {
        int samples = film.show(frame);
        GlErrors.check();
        return samples;
    }

    /** Makes the next draw start from nothing but uploaded meshes and textures. */
    public void forget() {
        film.forget();
    }

    /** Waits until the GPU has finished drawing. */
    public void finish() {
        glFinish();
    }

    /** Copies the tone-mapped picture as premultiplied ARGB, top row first, into the start of the array. */
    public void readDisplay(int[] argb) {
        film.readDisplay(argb);
        GlErrors.check();
    }

    /** Reads what lies under each pixel of a frame. */
    public Survey survey(Frame frame) {
        Survey survey = film.survey(frame);
        GlErrors.check();
        return survey;
    }

    /** The GPU time of each pass of the last draw, in frame order. It waits for that draw. */
    public Map<String, Double> passMillis() {
        return film.passMillis();
    }

    @Override
    public void close() {
        film.close();
    }
}
