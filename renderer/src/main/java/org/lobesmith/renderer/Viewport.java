package org.lobesmith.renderer;

import java.util.Map;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Survey;

/** A picture that refines while its frame stays the same, and redoes only the work that a new frame outdates. */
public interface Viewport extends AutoCloseable {

    /** Adds one sample, starting again if the frame has changed, and returns how many the picture now holds. */
    int draw(Frame frame);

    /** Makes the next draw start from nothing but uploaded meshes and textures. */
    void forget();

    /** Waits until the GPU has finished drawing. */
    void finish();

    /** Copies the tone-mapped picture as premultiplied ARGB, top row first, into the start of the array. */
    void readDisplay(int[] argb);

    /** Reads what lies under each pixel of a frame. */
    Survey survey(Frame frame);

    /** The GPU time of each pass of the last draw, in frame order. It waits for that draw. */
    Map<String, Double> passMillis();

    @Override
    void close();
}
