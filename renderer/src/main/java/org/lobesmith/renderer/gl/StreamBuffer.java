package org.lobesmith.renderer.gl;

import static org.lwjgl.opengl.GL41C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL41C.glBindBufferBase;

import java.nio.FloatBuffer;
import org.joml.Matrix4fc;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Vec3;
import org.lwjgl.system.MemoryUtil;

/** A buffer that is written anew for each use, a vec4 at a time, as std140 arrays and instance attributes lie. */
public final class StreamBuffer implements GlObject {
    private final Buffer buffer = new Buffer();
    private FloatBuffer floats = MemoryUtil.memAllocFloat(4);

    /** Starts again, with room for at least that many vec4s. */
    public StreamBuffer begin(int vectors) {
        if (floats.capacity() < 4 * vectors) {
            MemoryUtil.memFree(floats);
            floats = MemoryUtil.memAllocFloat(4 * vectors);
        }
        floats.clear();
        return this;
    }

    public StreamBuffer put(float x, float y, float z, float w) {
        floats.put(x).put(y).put(z).put(w);
        return this;
    }

    public StreamBuffer put(Vec3 vector, float w) {
        return put(vector.x(), vector.y(), vector.z(), w);
    }

    public StreamBuffer put(Rgb colour, float w) {
        return put(colour.r(), colour.g(), colour.b(), w);
    }

    public StreamBuffer put(Matrix4fc matrix) {
        matrix.get(floats);
        floats.position(floats.position() + 16);
        return this;
    }

    public Buffer upload() {
        return buffer.stream(floats);
    }

    /** Uploads, and makes this the data of a uniform block in every program. */
    public void uploadAs(UniformBlock block) {
        glBindBufferBase(GL_UNIFORM_BUFFER, block.binding, upload().id());
    }

    @Override
    public void close() {
        buffer.close();
        MemoryUtil.memFree(floats);
    }
}
