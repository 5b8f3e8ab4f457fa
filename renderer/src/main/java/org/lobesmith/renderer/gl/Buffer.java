package org.lobesmith.renderer.gl;

import static org.lwjgl.opengl.GL41C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL41C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBufferData;
import static org.lwjgl.opengl.GL41C.glBufferSubData;
import static org.lwjgl.opengl.GL41C.glDeleteBuffers;
import static org.lwjgl.opengl.GL41C.glGenBuffers;

/** A buffer of vertices, indices or uniforms. */
public final class Buffer implements GlObject {
    private final int id = glGenBuffers();

    public Buffer fill(float[] data) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, id);
        glBufferData(GL_COPY_WRITE_BUFFER, data, GL_STATIC_DRAW);
        return this;
    }

    public Buffer fill(int[] data) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, id);
        glBufferData(GL_COPY_WRITE_BUFFER, data, GL_STATIC_DRAW);
        return this;
    }

    /** Takes new storage for that many floats, so that no draw is waited for, and fills its start. */
    Buffer stream(int capacity, float[] data) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, id);
        glBufferData(GL_COPY_WRITE_BUFFER, (long) Float.BYTES * capacity, GL_STREAM_DRAW);
        glBufferSubData(GL_COPY_WRITE_BUFFER, 0, data);
        return this;
    }

    int id() {
        return id;
    }

    @Override
    public void close() {
        glDeleteBuffers(id);
    }
}
