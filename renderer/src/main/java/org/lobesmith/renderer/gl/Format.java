package org.lobesmith.renderer.gl;

import static org.lwjgl.opengl.GL41C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_R11F_G11F_B10F;
import static org.lwjgl.opengl.GL41C.GL_R16F;
import static org.lwjgl.opengl.GL41C.GL_R32F;
import static org.lwjgl.opengl.GL41C.GL_R32UI;
import static org.lwjgl.opengl.GL41C.GL_RED;
import static org.lwjgl.opengl.GL41C.GL_RED_INTEGER;
import static org.lwjgl.opengl.GL41C.GL_RG;
import static org.lwjgl.opengl.GL41C.GL_RG16F;
import static org.lwjgl.opengl.GL41C.GL_RG32F;
import static org.lwjgl.opengl.GL41C.GL_RG32UI;
import static org.lwjgl.opengl.GL41C.GL_RGB;
import static org.lwjgl.opengl.GL41C.GL_RGB9_E5;
import static org.lwjgl.opengl.GL41C.GL_RGBA;
import static org.lwjgl.opengl.GL41C.GL_RGBA16F;
import static org.lwjgl.opengl.GL41C.GL_RGBA32F;
import static org.lwjgl.opengl.GL41C.GL_RGBA8;
import static org.lwjgl.opengl.GL41C.GL_RG_INTEGER;
import static org.lwjgl.opengl.GL41C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_INT;

/** A texture's storage, with the layout and type of the data that is uploaded to it. */
public enum Format {
    RGBA8(GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE),
    SRGB8_ALPHA8(GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE),
    R16F(GL_R16F, GL_RED, GL_FLOAT),
    RG16F(GL_RG16F, GL_RG, GL_FLOAT),
    RGBA16F(GL_RGBA16F, GL_RGBA, GL_FLOAT),
    /** Nine bits a channel under one exponent: half the size of half floats, and within 0.2% of the strongest channel. */
    RGB9E5(GL_RGB9_E5, GL_RGB, GL_FLOAT),
    R11G11B10F(GL_R11F_G11F_B10F, GL_RGB, GL_FLOAT),
    R32F(GL_R32F, GL_RED, GL_FLOAT),
    RG32F(GL_RG32F, GL_RG, GL_FLOAT),
    RGBA32F(GL_RGBA32F, GL_RGBA, GL_FLOAT),
    R32UI(GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT),
    RG32UI(GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT),
    DEPTH24(GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT);

    final int storage;
    final int layout;
    final int type;

    Format(int storage, int layout, int type) {
        this.storage = storage;
        this.layout = layout;
        this.type = type;
    }
}
