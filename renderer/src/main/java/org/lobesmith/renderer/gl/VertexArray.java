package org.lobesmith.renderer.gl;

import static org.lwjgl.opengl.GL41C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBindVertexArray;
import static org.lwjgl.opengl.GL41C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL41C.glDrawArrays;
import static org.lwjgl.opengl.GL41C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL41C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL41C.glGenVertexArrays;
import static org.lwjgl.opengl.GL41C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL41C.glVertexAttribPointer;

/** The layout of float vertex attributes, and the draw calls that read them. */
public final class VertexArray implements GlObject {
    private final int id = glGenVertexArrays();

    public VertexArray perVertex(int location, int components, Buffer buffer) {
        point(location, components, buffer, components, 0);
        return this;
    }

    /** Points consecutive vec4 attributes at one record per instance. OpenGL 4.1 has no base instance to do it. */
    public VertexArray perInstance(int firstLocation, int vectors, Buffer buffer, int firstInstance) {
        for (int vector = 0; vector < vectors; vector++) {
            point(firstLocation + vector, 4, buffer, 4 * vectors, 4 * (firstInstance * vectors + vector));
            glVertexAttribDivisor(firstLocation + vector, 1);
        }
        return this;
    }

    public VertexArray indices(Buffer buffer) {
        glBindVertexArray(id);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer.id());
        return this;
    }

    public void drawIndexed(int firstIndex, int indexCount, int instances) {
        glBindVertexArray(id);
        glDrawElementsInstanced(
                GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, (long) Integer.BYTES * firstIndex, instances);
    }

    /** Draws primitives whose vertex shader needs only {@code gl_VertexID}. */
    public void drawGenerated(int primitive, int firstVertex, int vertexCount) {
        glBindVertexArray(id);
        glDrawArrays(primitive, firstVertex, vertexCount);
    }

    private void point(int location, int components, Buffer buffer, int strideFloats, int offsetFloats) {
        glBindVertexArray(id);
        glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(
                location, components, GL_FLOAT, false, Float.BYTES * strideFloats, (long) Float.BYTES * offsetFloats);
    }

    @Override
    public void close() {
        glDeleteVertexArrays(id);
    }
}
