package org.lobesmith.renderer.gl;

import static org.lwjgl.opengl.GL41C.GL_BGRA;
import static org.lwjgl.opengl.GL41C.GL_COLOR;
import static org.lwjgl.opengl.GL41C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_NONE;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glClear;
import static org.lwjgl.opengl.GL41C.glClearBufferfv;
import static org.lwjgl.opengl.GL41C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL41C.glDrawBuffers;
import static org.lwjgl.opengl.GL41C.glFramebufferTexture;
import static org.lwjgl.opengl.GL41C.glGenFramebuffers;
import static org.lwjgl.opengl.GL41C.glReadBuffer;
import static org.lwjgl.opengl.GL41C.glReadPixels;
import static org.lwjgl.opengl.GL41C.glViewport;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Directs drawing into textures. It re-attaches only when they differ from the last time. */
public final class Framebuffer implements GlObject {
    private static final float[] ZERO = new float[4];

    /** One mip level of one layer or cube face. */
    public record Slice(Texture texture, int layer, int level) {
        public static Slice of(Texture texture) {
            return new Slice(texture, 0, 0);
        }
    }

    private final int id = glGenFramebuffers();
    private List<Slice> colours = List.of();
    private @Nullable Texture depth;
    private IntBuffer pixels = MemoryUtil.memAllocInt(1);

    public Framebuffer drawTo(Texture... textures) {
        return drawTo(Arrays.stream(textures).map(Slice::of).toList(), null);
    }

    /** Binds the framebuffer and sets the viewport to cover it. */
    public Framebuffer drawTo(List<Slice> newColours, @Nullable Texture newDepth) {
        glBindFramebuffer(GL_FRAMEBUFFER, id);
        if (!newColours.equals(colours) || !Objects.equals(newDepth, depth)) {
            attach(newColours, newDepth);
        }
        Slice sized = newDepth != null ? Slice.of(newDepth) : newColours.get(0);
        glViewport(
                0, 0, sized.texture().width() >> sized.level(), sized.texture().height() >> sized.level());
        return this;
    }

    public Framebuffer clearColours() {
        for (int index = 0; index < colours.size(); index++) {
            glClearBufferfv(GL_COLOR, index, ZERO);
        }
        return this;
    }

    public Framebuffer clearDepth() {
        glClear(GL_DEPTH_BUFFER_BIT);
        return this;
    }

    /** Reads the first colour texture as packed ARGB. */
    public void readArgb(int[] argb) {
        Texture texture = colours.get(0).texture();
        Objects.checkFromIndexSize(0, texture.width() * texture.height(), argb.length);
        glBindFramebuffer(GL_FRAMEBUFFER, id);
        // Reading straight into the array would pin it, and stall the collector until the GPU had finished.
        if (pixels.capacity() != texture.width() * texture.height()) {
            pixels = MemoryUtil.memRealloc(pixels, texture.width() * texture.height());
        }
        glReadPixels(0, 0, texture.width(), texture.height(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        pixels.get(0, argb, 0, pixels.capacity());
    }

    private void attach(List<Slice> newColours, @Nullable Texture newDepth) {
        for (int index = 0; index < Math.max(colours.size(), newColours.size()); index++) {
            attach(GL_COLOR_ATTACHMENT0 + index, index < newColours.size() ? newColours.get(index) : null);
        }
        attach(GL_DEPTH_ATTACHMENT, newDepth == null ? null : Slice.of(newDepth));
        glDrawBuffers(
                newColours.isEmpty()
                        ? new int[] {GL_NONE}
                        : IntStream.range(0, newColours.size())
                                .map(index -> GL_COLOR_ATTACHMENT0 + index)
                                .toArray());
        glReadBuffer(newColours.isEmpty() ? GL_NONE : GL_COLOR_ATTACHMENT0);
        colours = newColours;
        depth = newDepth;
    }

    private static void attach(int attachment, @Nullable Slice slice) {
        if (slice == null) {
            glFramebufferTexture(GL_FRAMEBUFFER, attachment, 0, 0);
        } else {
            slice.texture().attach(attachment, slice.layer(), slice.level());
        }
    }

    @Override
    public void close() {
        glDeleteFramebuffers(id);
        MemoryUtil.memFree(pixels);
    }
}
