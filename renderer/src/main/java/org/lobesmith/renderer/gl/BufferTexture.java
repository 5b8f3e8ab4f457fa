package org.lobesmith.renderer.gl;

import static org.lwjgl.opengl.GL41C.GL_RGBA32F;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL41C.glActiveTexture;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glDeleteTextures;
import static org.lwjgl.opengl.GL41C.glGenTextures;
import static org.lwjgl.opengl.GL41C.glTexBuffer;

/** Shows a buffer of vec4s to shaders as a {@code samplerBuffer}. */
public final class BufferTexture implements Sampled {
    private final int id = glGenTextures();

    public BufferTexture show(Buffer buffer) {
        bindTo(Texture.EDIT_UNIT);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer.id());
        return this;
    }

    @Override
    public void bindTo(int unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_BUFFER, id);
    }

    @Override
    public void close() {
        glDeleteTextures(id);
    }
}
