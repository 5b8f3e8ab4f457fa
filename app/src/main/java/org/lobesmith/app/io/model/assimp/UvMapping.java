package org.lobesmith.app.io.model.assimp;

import org.joml.Matrix3x2f;
import org.lwjgl.assimp.Assimp;

/** Which of a mesh's UV sets a texture reads, and the way from Assimp's UVs, with v up, to ours, with v down. */
record UvMapping(int set, Matrix3x2f transform) {
    static final UvMapping PLAIN = new UvMapping(0, flip());

    static UvMapping of(MaterialKeys texture, Format format) {
        int set = Math.round(texture.number(Assimp._AI_MATKEY_UVWSRC_BASE).orElse(0f));
        return new UvMapping(
                set >= 0 && set < Assimp.AI_MAX_NUMBER_OF_TEXTURECOORDS ? set : 0,
                texture.numbers(Assimp._AI_MATKEY_UVTRANSFORM_BASE, 5)
                        .map(values -> transform(format, values[0], values[1], values[2], values[3], values[4]))
                        .orElse(flip()));
    }

    boolean matches(UvMapping other) {
        return set == other.set && transform.equals(other.transform, 1e-5f);
    }

    private static Matrix3x2f transform(Format format, float x, float y, float scaleX, float scaleY, float angle) {
        if (format != Format.GLTF) {
            return flip().translate(x, y).rotateAbout(angle, 0.5f, 0.5f).scale(scaleX, scaleY);
        }
        // Assimp restates KHR_texture_transform about the picture's centre, wrongly for an uneven scale: undo that.
        float cos = (float) Math.cos(-angle);
        float sin = (float) Math.sin(-angle);
        return new Matrix3x2f()
                .translate(x - scaleX * (sin - cos + 1) / 2, scaleY * (sin + cos - 1) / 2 + 1 - scaleY - y)
                .rotate(angle)
                .scale(scaleX, scaleY)
                .mul(flip());
    }

    private static Matrix3x2f flip() {
        return new Matrix3x2f(1, 0, 0, -1, 0, 1);
    }
}
