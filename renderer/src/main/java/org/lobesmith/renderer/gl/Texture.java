package org.lobesmith.renderer.gl;

import static org.lwjgl.opengl.GL41C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_LINEAR;
import static org.lwjgl.opengl.GL41C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL41C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL41C.GL_MIRRORED_REPEAT;
import static org.lwjgl.opengl.GL41C.GL_NEAREST;
import static org.lwjgl.opengl.GL41C.GL_REPEAT;
import static org.lwjgl.opengl.GL41C.GL_RGBA;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_BASE_LEVEL;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_MAX_LEVEL;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL41C.glActiveTexture;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glDeleteTextures;
import static org.lwjgl.opengl.GL41C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL41C.glFramebufferTextureLayer;
import static org.lwjgl.opengl.GL41C.glGenTextures;
import static org.lwjgl.opengl.GL41C.glGenerateMipmap;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glGetTexImage;
import static org.lwjgl.opengl.GL41C.glTexImage2D;
import static org.lwjgl.opengl.GL41C.glTexImage3D;
import static org.lwjgl.opengl.GL41C.glTexParameteri;
import static org.lwjgl.opengl.GL41C.glTexSubImage2D;
import static org.lwjgl.opengl.GL41C.glTexSubImage3D;

import java.nio.ByteBuffer;
import org.lobesmith.renderer.frame.RenderException;
import org.lobesmith.renderer.scene.Wrap;
import org.lwjgl.opengl.EXTTextureFilterAnisotropic;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryUtil;

/** A 2D, array or cube texture. Row 0 is the top of a picture, as it is throughout the renderer. */
public final class Texture implements Sampled {
    /** A unit that no program samples, so that editing a texture disturbs no binding. */
    static final int EDIT_UNIT = 31;

    public static final int CUBE_FACES = 6;

    private static final int ANISOTROPY = 4;

    private final int id = glGenTextures();
    private final int target;
    private final Format format;
    private int width;
    private int height;
    private int layers;

    private Texture(int target, Format format) {
        this.target = target;
        this.format = format;
        parameter(GL_TEXTURE_MIN_FILTER, GL_NEAREST).parameter(GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        wrapped(Wrap.CLAMP, Wrap.CLAMP);
    }

    public static Texture flat(Format format) {
        return new Texture(GL_TEXTURE_2D, format);
    }

    public static Texture array(Format format) {
        return new Texture(GL_TEXTURE_2D_ARRAY, format);
    }

    /** A cube with trilinear filtering over {@code levels} mip levels. */
    public static Texture cube(Format format, int size, int levels) {
        Texture cube = new Texture(GL_TEXTURE_CUBE_MAP, format).filtered();
        cube.width = size;
        cube.height = size;
        for (int level = 0; level < levels; level++) {
            for (int face = 0; face < CUBE_FACES; face++) {
                glTexImage2D(
                        GL_TEXTURE_CUBE_MAP_POSITIVE_X + face,
                        level,
                        format.storage,
                        size >> level,
                        size >> level,
                        0,
                        format.layout,
                        format.type,
                        MemoryUtil.NULL);
            }
        }
        return cube.parameter(GL_TEXTURE_MIN_FILTER, levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR)
                .showLevels(0, levels - 1);
    }

    public Texture filtered() {
        return parameter(GL_TEXTURE_MIN_FILTER, GL_LINEAR).parameter(GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    }

    public Texture wrapped(Wrap across, Wrap down) {
        return parameter(GL_TEXTURE_WRAP_S, mode(across)).parameter(GL_TEXTURE_WRAP_T, mode(down));
    }

    private static int mode(Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> GL_REPEAT;
            case MIRROR -> GL_MIRRORED_REPEAT;
            case CLAMP -> GL_CLAMP_TO_EDGE;
        };
    }

    /** Builds mip levels from what was uploaded, and filters across them. */
    public Texture mipmapped(boolean anisotropic) {
        filtered().parameter(GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glGenerateMipmap(target);
        if (anisotropic && GL.getCapabilities().GL_EXT_texture_filter_anisotropic) {
            parameter(EXTTextureFilterAnisotropic.GL_TEXTURE_MAX_ANISOTROPY_EXT, ANISOTROPY);
        }
        return this;
    }

    /** Limits the levels that can be sampled, so that another can be drawn to. */
    public Texture showLevels(int first, int last) {
        return parameter(GL_TEXTURE_BASE_LEVEL, first).parameter(GL_TEXTURE_MAX_LEVEL, last);
    }

    public Texture resize(int width, int height) {
        resize(width, height, 1);
        return this;
    }

    /** Returns whether the size changed, which loses the contents. */
    public boolean resize(int width, int height, int layers) {
        if (width == this.width && height == this.height && layers == this.layers) {
            return false;
        }
        int limit = glGetInteger(GL_MAX_TEXTURE_SIZE);
        if (Math.max(width, height) > limit) {
            throw new RenderException(
                    "A " + width + " x " + height + " image is past this GPU's limit of " + limit + " a side.");
        }
        bindTo(EDIT_UNIT);
        if (target == GL_TEXTURE_2D_ARRAY) {
            glTexImage3D(
                    target, 0, format.storage, width, height, layers, 0, format.layout, format.type, MemoryUtil.NULL);
        } else {
            glTexImage2D(target, 0, format.storage, width, height, 0, format.layout, format.type, MemoryUtil.NULL);
        }
        GlErrors.check();
        this.width = width;
        this.height = height;
        this.layers = layers;
        return true;
    }

    public Texture upload(float[] texels) {
        bindTo(EDIT_UNIT);
        glTexSubImage2D(target, 0, 0, 0, width, height, format.layout, format.type, texels);
        return this;
    }

    public Texture upload(byte[] texels) {
        ByteBuffer copy = MemoryUtil.memAlloc(texels.length).put(0, texels);
        bindTo(EDIT_UNIT);
        glTexSubImage2D(target, 0, 0, 0, width, height, format.layout, format.type, copy);
        MemoryUtil.memFree(copy);
        return this;
    }

    public void uploadRow(int row, int[] texels) {
        bindTo(EDIT_UNIT);
        glTexSubImage2D(target, 0, 0, row, width, 1, format.layout, format.type, texels);
    }

    public void uploadLayer(int layer, float[] texels) {
        bindTo(EDIT_UNIT);
        glTexSubImage3D(target, 0, 0, 0, layer, width, height, 1, format.layout, format.type, texels);
    }

    /** Reads a 2D texture back as RGBA. */
    public float[] readFloats() {
        float[] rgba = new float[4 * width * height];
        bindTo(EDIT_UNIT);
        glGetTexImage(target, 0, GL_RGBA, GL_FLOAT, rgba);
        return rgba;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    @Override
    public void bindTo(int unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(target, id);
    }

    /** Attaches one layer, or one face of a cube, to the bound framebuffer. */
    void attach(int attachment, int layer, int level) {
        if (target == GL_TEXTURE_2D_ARRAY) {
            glFramebufferTextureLayer(GL_FRAMEBUFFER, attachment, id, level, layer);
        } else {
            int face = target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + layer : target;
            glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, face, id, level);
        }
    }

    private Texture parameter(int name, int value) {
        bindTo(EDIT_UNIT);
        glTexParameteri(target, name, value);
        return this;
    }

    @Override
    public void close() {
        glDeleteTextures(id);
    }
}
