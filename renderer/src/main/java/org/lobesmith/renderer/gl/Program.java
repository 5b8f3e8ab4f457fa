package org.lobesmith.renderer.gl;

import static org.lwjgl.opengl.GL41C.GL_ACTIVE_UNIFORMS;
import static org.lwjgl.opengl.GL41C.GL_FALSE;
import static org.lwjgl.opengl.GL41C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL41C.GL_INVALID_INDEX;
import static org.lwjgl.opengl.GL41C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL41C.GL_SAMPLER_2D;
import static org.lwjgl.opengl.GL41C.GL_SAMPLER_2D_ARRAY;
import static org.lwjgl.opengl.GL41C.GL_SAMPLER_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_SAMPLER_CUBE;
import static org.lwjgl.opengl.GL41C.GL_UNIFORM_TYPE;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_INT_SAMPLER_2D;
import static org.lwjgl.opengl.GL41C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL41C.glAttachShader;
import static org.lwjgl.opengl.GL41C.glCompileShader;
import static org.lwjgl.opengl.GL41C.glCreateProgram;
import static org.lwjgl.opengl.GL41C.glCreateShader;
import static org.lwjgl.opengl.GL41C.glDeleteProgram;
import static org.lwjgl.opengl.GL41C.glDeleteShader;
import static org.lwjgl.opengl.GL41C.glDetachShader;
import static org.lwjgl.opengl.GL41C.glGetActiveUniformName;
import static org.lwjgl.opengl.GL41C.glGetActiveUniformsi;
import static org.lwjgl.opengl.GL41C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL41C.glGetProgrami;
import static org.lwjgl.opengl.GL41C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL41C.glGetUniformBlockIndex;
import static org.lwjgl.opengl.GL41C.glGetUniformLocation;
import static org.lwjgl.opengl.GL41C.glLinkProgram;
import static org.lwjgl.opengl.GL41C.glShaderSource;
import static org.lwjgl.opengl.GL41C.glUniform1f;
import static org.lwjgl.opengl.GL41C.glUniform1i;
import static org.lwjgl.opengl.GL41C.glUniform1iv;
import static org.lwjgl.opengl.GL41C.glUniform2f;
import static org.lwjgl.opengl.GL41C.glUniform3f;
import static org.lwjgl.opengl.GL41C.glUniform4f;
import static org.lwjgl.opengl.GL41C.glUniformBlockBinding;
import static org.lwjgl.opengl.GL41C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL41C.glUseProgram;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.frame.RenderException;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Vec3;

/** A linked shader program. Setting a uniform that the compiler has removed does nothing. */
public final class Program implements GlObject {

    private static final Set<Integer> SAMPLER_TYPES =
            Set.of(GL_SAMPLER_2D, GL_SAMPLER_2D_ARRAY, GL_SAMPLER_CUBE, GL_SAMPLER_BUFFER, GL_UNSIGNED_INT_SAMPLER_2D);

    private final int id = glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();
    private final Map<String, Integer> units = new HashMap<>();

    public Program(String name, String vertexSource, String fragmentSource) {
        String log = link(compile(GL_VERTEX_SHADER, vertexSource), compile(GL_FRAGMENT_SHADER, fragmentSource));
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            log += glGetProgramInfoLog(id);
            close();
            throw new RenderException("The graphics driver could not compile the shader " + name + ": " + log.strip());
        }
        use();
        assignSamplerUnits();

        for (UniformBlock block : UniformBlock.values()) {
            int index = glGetUniformBlockIndex(id, block.glslName);
            if (index != GL_INVALID_INDEX) {
                glUniformBlockBinding(id, index, block.binding);
            }
        }
    }

    private static int compile(int stage, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source);
        glCompileShader(shader);
        return shader;
    }

    /** Returns the compiler's log. A driver keeps megabytes for each shader until it is both detached and deleted. */
    private String link(int... shaders) {
        for (int shader : shaders) {
            glAttachShader(id, shader);
        }
        glLinkProgram(id);
        StringBuilder log = new StringBuilder();
        for (int shader : shaders) {
            log.append(glGetShaderInfoLog(shader));
            glDetachShader(id, shader);
            glDeleteShader(shader);
        }
        return log.toString();
    }

    private void assignSamplerUnits() {
        for (int index = 0; index < glGetProgrami(id, GL_ACTIVE_UNIFORMS); index++) {
            if (SAMPLER_TYPES.contains(glGetActiveUniformsi(id, index, GL_UNIFORM_TYPE))) {
                String name = glGetActiveUniformName(id, index);
                set(name, units.size());
                units.put(name, units.size());
            }
        }
    }

    public Program use() {
        glUseProgram(id);
        return this;
    }

    /** Binds a texture. Null stands for one that the shader will not read this time. */
    public Program set(String name, @Nullable Sampled texture) {
        Integer unit = units.get(name);
        if (unit != null && texture != null) {
            texture.bindTo(unit);
        }
        return this;
    }

    public Program set(String name, boolean value) {
        return set(name, value ? 1 : 0);
    }

    public Program set(String name, int value) {
        glUniform1i(location(name), value);
        return this;
    }

    public Program set(String name, float value) {
        glUniform1f(location(name), value);
        return this;
    }

    public Program set(String name, float x, float y) {
        glUniform2f(location(name), x, y);
        return this;
    }

    public Program set(String name, float x, float y, float z, float w) {
        glUniform4f(location(name), x, y, z, w);
        return this;
    }

    public Program set(String name, Vec3 vector) {
        glUniform3f(location(name), vector.x(), vector.y(), vector.z());
        return this;
    }

    public Program set(String name, Rgb colour) {
        glUniform3f(location(name), colour.r(), colour.g(), colour.b());
        return this;
    }

    public Program set(String name, Matrix4fc matrix) {
        glUniformMatrix4fv(location(name), false, matrix.get(new float[16]));
        return this;
    }

    public Program set(String name, int[] values) {
        glUniform1iv(location(name), values);
        return this;
    }

    private int location(String name) {
        return locations.computeIfAbsent(name, key -> glGetUniformLocation(id, key));
    }

    @Override
    public void close() {
        glDeleteProgram(id);
    }
}
