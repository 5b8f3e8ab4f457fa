package org.lobesmith.renderer.gl;

import static org.lwjgl.opengl.GL41C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL41C.glBindBufferBase;

import java.util.Arrays;
import org.joml.Matrix4fc;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Vec3;

/** A buffer that is written anew for each use, a vec4 at a time, as std140 arrays and instance attributes lie. */
public final class StreamBuffer implements GlObject {
    private final Buffer buffer = new Buffer();

    private float[] floats = new float[4];

    private int count;

    /** Starts again, with room for at least that many vec4s. */
    public StreamBuffer begin(int vectors) {
        if (floats.length < 4 * vectors) {
            floats = new float[4 * vectors];
        }
        count = 0;
        return this;
    }

    public StreamBuffer put(float x, float y, float z, float w) {
        floats[count] = x;
        floats[count + 1] = y;
        floats[count + 2] = z;
        floats[count + 3] = w;
        count += 4;
        return this;
    }

    public StreamBuffer put(Vec3 vector, float w) {
        return put(vector.x(), vector.y(), vector.z(), w);
    }

    public StreamBuffer put(Rgb colour, float w) {
        return put(colour.r(), colour.g(), colour.b(), w);
    }

    public StreamBuffer put(Matrix4fc matrix) {
        matrix.get(floats, count);
        count += 16;
        return this;
    }

    public Buffer upload() {
        return buffer.stream(floats.length, Arrays.copyOf(floats, count));
    }

    /** Uploads, and makes this the data of a uniform block in every program. */
    public void uploadAs(UniformBlock block) {
        glBindBufferBase(GL_UNIFORM_BUFFER, block.binding, upload().id());
    }

    @Override
    public void close() {
        buffer.close();
    }
}
